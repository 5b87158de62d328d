# Sourced by every script: goes to the checkout, and puts the build's tools on PATH.
# It uses what is there already, else conda-forge, else rustup and cargo.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache="${HANOI_LAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-lab}"
PATH="$cache/conda/bin:$cache/cargo/bin:$PATH"

has() { command -v "$1" >/dev/null; }
fail() { echo "$*" >&2; exit 1; }
has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; }

has npm || fail "Install Node.js 20 or later first: https://nodejs.org"

if ! has_wasm_target || ! has trunk; then
  if has micromamba; then
    echo "Installing Rust, Trunk, Binaryen and mdBook in $cache" >&2
    micromamba create --quiet --yes --prefix "$cache/conda" --channel conda-forge \
      'rust=1.96' 'rust-std-wasm32-unknown-unknown=1.96' trunk binaryen mdbook >&2
    hash -r
  else
    has rustup || fail "Install Rust first: https://rustup.rs"
    has_wasm_target || rustup target add wasm32-unknown-unknown
    has trunk || cargo install trunk --locked --root "$cache/cargo"
  fi
fi

# The program must be of the very version that the crate is.
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
  echo "Building wasm-bindgen $bindgen, which takes a few minutes once" >&2
  cargo install wasm-bindgen-cli --version "$bindgen" --locked --bin wasm-bindgen --root "$cache/cargo" --force
fi

bash scripts/lib/npm-packages

# Panic locations would put the builder's folders into the wasm. Cargo adds this to .cargo/config.toml.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$(
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    case "$folder" in *" "*) ;; *) printf -- '--remap-path-prefix=%s= ' "$folder" ;; esac
  done
)"
