from linreg_gui.cli import program

program()
