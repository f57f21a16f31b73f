//! Ctrl+C and SIGTERM, which would otherwise leave half of an output folder.

/// Has those signals end the process as usual, but only once the folders that are being written are whole.
#[cfg(unix)]
pub(super) fn finish_writes_first() {
    use std::time::Duration;

    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use crate::output::when_no_write_is_under_way;

    const PATIENCE: Duration = Duration::from_secs(10);
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            when_no_write_is_under_way(PATIENCE, || _ = emulate_default_handler(signal));
        }
    });
}

#[cfg(not(unix))]
pub(super) fn finish_writes_first() {}
