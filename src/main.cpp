#include "cli/run.hpp"
#include "os/os.hpp"

int main(int argc, char** argv) { return cli::run(os::arguments(argc, argv)); }
