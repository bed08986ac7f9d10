#include "tables/table.hpp"

#include <system_error>

namespace npuzzle::detail {

Table::Table(const TableSpec& spec, TableStore& store)
    : spec_(spec), store_(store), lease_(store.memory) {}

bool Table::obtain(const TableProgress& report) {
  if (ready_) return true;
  if (!recipe_) recipe_ = spec_.recipe();
  if (reader_ || (!building_ && store_.source(spec_) == TableStore::Source::Cache)) {
    return load(report);
  }
  building_ = true;
  if (!words_.data) {
    words_ =
        recipe_->build([&](double done) { return report(Progress::Task::BuildingTables, done); });
    if (!words_.data) return false;
    recipe_->build = nullptr;  // It holds the scratch.
  }
  try {
    if (!save(report)) return false;
  } catch (const std::system_error& error) {
    if (!store_.told_of_failed_save_.exchange(true)) {
      store_.notify("cannot save tables in " + store_.cache_.folder().string() + ": " +
                    error.code().message());
    }
  }
  return ready_ = true;
}

bool Table::save(const TableProgress& report) {
  constexpr std::size_t kLargeWords = 1 << 20;
  const TableCache& cache = store_.cache_;
  const std::string& name = spec_.name;
  if (!spec_.is_saved || cache.folder().empty()) return true;
  if (ready_ && !damaged_ && cache.has(name)) return true;
  try {
    if (!writer_) writer_.emplace(cache.path(name), cache.new_draft(name), name, words_);
    if (!writer_->run([&](double) { return report(Progress::Task::SavingTables, 1); })) {
      return false;
    }
  } catch (const std::system_error&) {
    writer_.reset();
    throw;
  }
  writer_.reset();
  damaged_ = false;
  if (words_.count >= kLargeWords) {
    store_.notify("wrote " + std::to_string(words_.count / 125000) + " MB to " +
                  cache.path(name).string());
  }
  return true;
}

bool Table::load(const TableProgress& report) {
  const std::filesystem::path path = store_.cache_.path(spec_.name);
  if (!reader_) reader_.emplace(path, spec_.name, recipe_->words);
  if (!reader_->run(store_.cores.count(),
                    [&](double done) { return report(Progress::Task::LoadingTables, done); })) {
    return false;
  }
  if (reader_->fault().empty()) {
    words_ = reader_->words();
    ready_ = true;
  } else {
    damaged_ = true;
    store_.notify("rebuilding " + path.string() + ": " + reader_->fault());
  }
  reader_.reset();
  return ready_;
}

TableStore::Source TableStore::source(const TableSpec& spec) {
  std::unique_lock lock(mutex_);
  const auto known = tables_.find(spec.name);
  const std::shared_ptr<Table> table = known == tables_.end() ? nullptr : known->second.lock();
  lock.unlock();
  if (table && table->ready_) return Source::Memory;
  const bool has_file = spec.is_saved && cache_.has(spec.name) && !(table && table->damaged_);
  return has_file ? Source::Cache : Source::Build;
}

std::shared_ptr<Table> TableStore::table(const TableSpec& spec, Budget& budget) {
  const std::lock_guard lock(mutex_);
  std::erase_if(tables_, [](const auto& entry) { return entry.second.expired(); });
  if (std::shared_ptr<Table> known = tables_[spec.name].lock()) return known;
  auto made = std::make_shared<Table>(spec, *this);
  if (!made->lease_.claim(static_cast<std::uint64_t>(spec.bytes), budget)) return nullptr;
  tables_[spec.name] = made;
  return made;
}

}  // namespace npuzzle::detail
