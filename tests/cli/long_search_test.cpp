#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

constexpr const char* kSixtyFiveMoves = "echo 15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4 > board.txt\n";

}  // namespace

TEST_CASE("A checkpoint serves a batch, and says what it ignores", "[cli]") {
  const Shell shell;
  const std::string counts =
      shell.run("npuzzle generate --size 3x4 --count 9 --seed 1 | tee boards | npuzzle").out;
  shell.run(
      "head -5 boards | npuzzle --checkpoint log; npuzzle 283104765 --checkpoint log; printf "
      "'junk\\nnpuzzle-che' >> log");
  const Outcome resumed = shell.run("npuzzle boards --checkpoint log");
  CHECK((resumed.out == counts && resumed.status == 0));
  CHECK(contains(resumed.err, "ignored 2 records as torn"));
  CHECK(contains(resumed.err, "ignored 2 records for other boards"));
  CHECK(shell.run("npuzzle boards --checkpoint log --json | grep -c '\"generated\":0,'").out ==
        "9\n");
  CHECK(shell.run("npuzzle boards --checkpoint none/log").status == 1);
  CHECK(shell.run("ulimit -f 0; npuzzle 283104765 --checkpoint full > /dev/null").status == 1);
  CHECK(
      shell
          .run("cp boards copy; npuzzle --checkpoint boards; echo $?; cmp boards copy", "283104765")
          .out == "2\n");
  CHECK(
      shell.run("npuzzle 283104765 --checkpoint fresh >&-; echo $?; grep -vc npuzzle fresh").out ==
      "1\n0\n");
  CHECK(contains(
      shell.run("grep solution fresh > half; npuzzle 283104765 --checkpoint half --max-moves 1")
          .err,
      "4 are enough"));
  CHECK(
      shell.run("npuzzle 283104765 283104765 --checkpoint twice --json | grep -c '\"checkpoint\"'")
          .out == "1\n");
  for (const std::string bad :
       {"--shard 1/2", "--checkpoint log --shard 3/2", "--checkpoint log --shard 2",
        "--checkpoint log --fast", "--checkpoint log --shard 1/2 boards"}) {
    CHECK(shell.run("npuzzle " + bad, "283104765").status == 2);
  }
}

TEST_CASE("A killed search has left its work in the checkpoint", "[killed]") {
  const Shell shell;
  const Outcome outcome = shell.run(R"(npuzzle generate --size 6 --seed 1 > board
      npuzzle board --checkpoint log --max-moves 0
      npuzzle board --checkpoint log --threads 1 &
      until [ $(grep -c ' clear [0-9]* [DLRU]' log) -gt 1 ]; do sleep 0.2; done
      kill -9 $!; wait; sed -n 's/.* at-least \([0-9]*\) .*/\1/p' log | tail -1
      npuzzle board --checkpoint log --max-moves 0 --json)");
  CHECK(contains(outcome.out, "\"lower_bound\":" + lines_of(outcome.out).at(1) + ","));
}

TEST_CASE("JSON lists the iterations of IDA*", "[cli]") {
  CHECK(contains(
      Shell().run("npuzzle --json --algorithm idastar 123485067").out,
      R"("iterations":[{"bound":6,"generated":2},{"bound":8,"generated":12},{"bound":10,"generated":34},{"bound":12,"generated":35}])"));
}

TEST_CASE("GNU parallel spreads one board over shards", "[parallel]") {
  const Outcome outcome = Shell().run(std::string(kSixtyFiveMoves) +
                                      R"(set -e; export HOME=$PWD NPUZZLE_GOAL=blank-first
      bound=$(npuzzle --fast board.txt)
      seq 4 | parallel --jobs 1 npuzzle board.txt --max-moves "$bound" --shard {}/4 --checkpoint {}.log > /dev/null
      cat ./*.log > all.txt && npuzzle board.txt --checkpoint all.txt --stats 2>&1)");
  CHECK((outcome.out.starts_with("65\n") && contains(outcome.out, " generated=0 ")));
}

TEST_CASE("GNU parallel spreads shards and batches through ssh", "[ssh]") {
  const Outcome outcome = Shell().run(std::string(kSixtyFiveMoves) + R"script(set -e
      for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done
      mkdir remote; [ "$(id -u)" != 0 ] || mkdir -p /run/sshd
      port=$((20000 + $$ % 10000))
      printf '%s\n' "ListenAddress 127.0.0.1:$port" "HostKey $PWD/host" "AuthorizedKeysFile $PWD/user.pub" "PidFile $PWD/pid" \
        'StrictModes no' 'UsePAM no' 'PasswordAuthentication no' \
        "ForceCommand cd '$PWD/remote'; PATH='$PATH' NPUZZLE_CACHE_DIR=cache sh -c \"\$SSH_ORIGINAL_COMMAND\"" > sshd.conf
      printf '%s\n' 'Host worker' 'HostName 127.0.0.1' "Port $port" "IdentityFile $PWD/user" 'BatchMode yes' \
        'StrictHostKeyChecking no' "UserKnownHostsFile $PWD/known" 'LogLevel ERROR' > ssh.conf
      )script" NPUZZLE_SSHD R"script( -f "$PWD/sshd.conf"
      trap 'kill $(cat pid)' EXIT
      export HOME=$PWD PARALLEL_SSH="ssh -F $PWD/ssh.conf"
      seq 3 | parallel --sshlogin 1/worker --basefile board.txt --return {}.log \
        npuzzle board.txt --goal blank-first --shard {}/3 --checkpoint {}.log > /dev/null
      cat ./*.log > all.txt && npuzzle board.txt --goal blank-first --checkpoint all.txt --stats 2>&1
      printf '283104765\n123804765\n' | parallel --pipe --keep-order -N 1 --sshlogin 1/worker npuzzle)script");
  CAPTURE(outcome.out, outcome.err);
  CHECK((outcome.out.starts_with("65\n") && contains(outcome.out, " generated=0 ") &&
         outcome.out.ends_with("\n4\n0\n")));
}
