import sys

from kraken_rules.cli import main

if __name__ == "__main__":
    sys.exit(main())
