#include "tables/table.hpp"

#include <system_error>
#include <utility>

namespace npuzzle::detail {

TableStore::Source TableStore::source(const TableSpec& spec) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Table> table = tables_[spec.name].lock();
  lock.unlock();
  if (table && table->is_ready) return Source::Memory;
  const bool has_file = spec.is_saved && cache_.has(spec.name);
  return has_file && !(table && table->has_damaged_file) ? Source::Cache : Source::Build;
}

std::shared_ptr<Table> TableStore::table(const TableSpec& spec, Budget& budget) {
  const std::lock_guard lock(mutex_);
  std::erase_if(tables_, [](const auto& entry) { return entry.second.expired(); });
  if (std::shared_ptr<Table> known = tables_[spec.name].lock()) return known;
  std::shared_ptr<Table> made(new Table{spec, Lease(memory)});
  if (!made->lease.claim(static_cast<std::uint64_t>(spec.bytes), budget)) return nullptr;
  tables_[spec.name] = made;
  return made;
}

bool TableStore::obtain(Table& table, const TableProgress& report) {
  if (table.is_ready) return true;
  if (!table.words.data) {
    if (!table.recipe.build) table.recipe = table.spec.recipe();
    // It is kept only after a stop, since an exception may leave a step half done.
    auto build = std::exchange(table.recipe.build, nullptr);
    const auto building = [&](double done) { return report(Progress::Task::BuildingTables, done); };
    const bool loads = table.reader || source(table.spec) == Source::Cache;
    table.words = loads ? load(table, report) : build(building);
    if (!table.words.data) {
      table.recipe.build = std::move(build);
      return false;
    }
  }
  try {
    if (!save(table, report)) return false;
  } catch (const std::system_error& error) {
    if (!told_of_failed_save_.exchange(true)) {
      notify("cannot save tables in " + cache_.folder().string() + ": " + error.code().message());
    }
  }
  return table.is_ready = true;
}

bool TableStore::save(Table& table, const TableProgress& report) {
  constexpr std::size_t kLargeWords = 1 << 20;
  const std::string& name = table.spec.name;
  if (!table.spec.is_saved || cache_.folder().empty()) return true;
  if (!table.writer && !table.has_damaged_file && cache_.has(name)) return true;
  const std::filesystem::path path = cache_.path(name);
  auto writer = std::move(table.writer);  // It too is kept only after a stop.
  if (!writer) {
    writer = std::make_unique<TableWriter>(path, cache_.new_draft(name), name, table.words);
  }
  if (!writer->run([&] { return report(Progress::Task::SavingTables, 1); })) {
    table.writer = std::move(writer);
    return false;
  }
  table.has_damaged_file = false;
  if (table.words.count >= kLargeWords) {
    notify("wrote " + std::to_string(table.words.count / 125000) + " MB to " + path.string());
  }
  return true;
}

// No words if it was stopped, or the file is damaged.
Words TableStore::load(Table& table, const TableProgress& report) {
  const std::filesystem::path path = cache_.path(table.spec.name);
  const auto loading = [&](double done) { return report(Progress::Task::LoadingTables, done); };
  if (!table.reader) table.reader.emplace(path, table.spec.name, table.recipe.words);
  if (!table.reader->run(cores.count(), loading)) return {};
  const std::string fault = table.reader->fault();
  Words words = fault.empty() ? table.reader->words() : Words();
  table.reader.reset();
  table.has_damaged_file = !fault.empty();
  if (!fault.empty()) notify("rebuilding " + path.string() + ": " + fault);
  return words;
}

}  // namespace npuzzle::detail
