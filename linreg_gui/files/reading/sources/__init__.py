"""From bytes to cells: text in any dialect, and workbooks."""
