//! The `ballon` command.

fn main() -> std::process::ExitCode {
    ballon::main()
}
