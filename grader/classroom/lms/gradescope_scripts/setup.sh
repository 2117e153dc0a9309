#!/usr/bin/env bash
# Gradescope's own harness needs its system Python left alone, so the grader gets one of its own.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

if ! python3 -c 'import ctypes, pip; ctypes.CDLL("libseccomp.so.2")'; then
  apt-get update -q
  apt-get install -qy libseccomp2 python3-pip
fi
umask 022
export UV_PYTHON_INSTALL_DIR="$root/python" UV_LINK_MODE=copy UV_COMPILE_BYTECODE=1
python3 -m pip install --quiet --target "$root/uv" uv
"$root/uv/bin/uv" venv --quiet --python '>=3.11' "$root/venv"
# PyTorch's usual build for Linux brings gigabytes of GPU libraries.
"$root/uv/bin/uv" pip install --quiet --python "$root/venv" --torch-backend cpu \
  --requirement "$root/source/requirements.txt"
