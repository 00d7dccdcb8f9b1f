//! Running a test in an environment of its own, which only a new process can safely be given.

use std::process::Command;

const IS_CHILD: &str = "PIECEFALL_TEST_CHILD";

/// Runs the calling test again in a process that has only these variables, and runs `body` there.
pub fn in_environment(variables: &[(&str, &str)], body: impl FnOnce()) {
    if std::env::var_os(IS_CHILD).is_some() {
        return body();
    }
    let test = std::thread::current().name().unwrap().to_owned();
    let mut child = Command::new(std::env::current_exe().unwrap());
    child
        .args([&test, "--exact"])
        .env_clear()
        .env(IS_CHILD, "1")
        .envs(variables.iter().copied());
    let report = String::from_utf8(child.output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}
