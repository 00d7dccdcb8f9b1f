# What both build scripts need. They run from the root of the checkout.

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
target=${CARGO_TARGET_DIR:-target}
mkdir -p "$target/packages"
packages=$(realpath "$target/packages")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022

licences=(LICENSE-MIT LICENSE-APACHE assets/NOTICES.txt)
