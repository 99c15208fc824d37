"""`python -m casting_lib`, which torchrun needs, is the `casting` command."""

from casting_lib.cli.app import main

if __name__ == "__main__":
    main()
