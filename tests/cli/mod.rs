//! The `backstep` binary, run as a user runs it.

mod files;
mod long_files;
mod searches;

use serde_json::Value;
use std::io::Write;
use std::process::{Child, Command, Stdio};

const INKALA_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// From Peter Norvig's "Solving Every Sudoku Puzzle": it took his solver 24 minutes to find no solution.
const IMPOSSIBLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backstep"));
    command.args(arguments.split_whitespace()).current_dir(FOLDER);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Child {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may write before it has read all, or refuse the rest.
    std::thread::spawn(move || stdin.write_all(&input));
    child
}

fn succeed(arguments: &str, input: &str) -> String {
    let (code, out, errors) = finish(feed(arguments, input));
    assert_eq!((code, errors.as_str()), (0, ""), "{arguments}");
    out
}

fn refuse(child: Child, cause: &str) {
    let (code, out, errors) = finish(child);
    assert_eq!((code, out.as_str()), (2, ""), "{errors}");
    assert!(errors.contains(cause), "{cause} is not in {errors}");
}

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn field(out: &str, name: &str) -> Vec<Value> {
    objects(out).iter().filter_map(|object| object.get(name).cloned()).collect()
}
