import sys

from linreg_gui.cli import main

sys.exit(main())
