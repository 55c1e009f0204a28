// Command report turns a stored run into a page, plots and tables.
package main

import (
	"os"

	"holotable/internal/cli"
)

func main() { os.Exit(int(cli.Report())) }
