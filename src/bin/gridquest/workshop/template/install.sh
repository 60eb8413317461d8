#!/bin/sh
# Installs the gridquest command, for the dev container and for the workflow.
set -eu
file=$(dirname "$0")/repository.txt
address=$(tr -d '[:space:]' <"$file")
if [ -z "$address" ]; then
    echo "error: write the git address of the gridquest repository into $file" >&2
    exit 2
fi
cargo install --locked --no-default-features --features cli --git "$address" gridquest
