//! The real program in a real window, driven by xdotool and judged by screenshots and by what it
//! stores. Each test has an X server of its own. Run them with `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod desktop;
mod wayland;
mod x11;
