//! CPU time, which other programs on the machine disturb far less than they do the wall clock.

#[cfg(not(target_family = "wasm"))]
fn cpu_seconds() -> f64 {
    cpu_time::ThreadTime::now().as_duration().as_secs_f64()
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(inline_js = "
    export function cpu_seconds() {
        const { user, system } = process.cpuUsage();
        return (user + system) / 1e6;
    }")]
extern "C" {
    fn cpu_seconds() -> f64;
}

/// The seconds that `work` takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let start = cpu_seconds();
    work();
    cpu_seconds() - start
}
