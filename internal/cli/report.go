package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/carddb"
	"holotable/internal/export"
	"holotable/internal/prose"
	"holotable/internal/report"
	"holotable/internal/store"
)

// Report runs the report command on the process's arguments.
func Report() Status { return execute(reportCommand()) }

type reportFlags struct {
	csv, parquet, cardDB string
	json, markdown, open bool
}

func reportCommand() *cobra.Command {
	var f reportFlags
	cmd := &cobra.Command{
		Use:   "report DIR",
		Short: "Turn a stored run into a page, plots and tables",
		Long: "Turn a stored run, finished or not, into DIR/report.html: one page that works offline.\n" +
			"The same report is written as DIR/report.md, and its plots as SVG and PNG under DIR/plots.",
		Example: "  report results/demo --open\n  report results/demo --csv tables",
		Args:    needsOne("the folder of one run"),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.csv, "csv", "", "also write games.csv, rounds.csv and cards.csv into `DIR`")
	flags.StringVar(&f.parquet, "parquet", "", "also write those tables as Parquet into `DIR`")
	flags.StringVar(&f.cardDB, "card-db", "", "quote the cards' printed text from the community card database in `DIR`")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON, as the command that made the run does")
	flags.BoolVar(&f.markdown, "markdown", false, "print the report as Markdown")
	addOpenFlag(cmd, &f.open)
	cmd.MarkFlagsMutuallyExclusive("json", "markdown")
	return cmd
}

func addOpenFlag(cmd *cobra.Command, open *bool) {
	cmd.Flags().BoolVar(open, "open", false, "show the report in the browser")
}

func (f *reportFlags) run(cmd *cobra.Command, dir string) error {
	run, dir, err := openRun(dir)
	if err != nil {
		return err
	}
	defer run.Close()
	r, path, err := writeReport(cmd, run, dir)
	if err != nil {
		return err
	}
	for _, table := range []struct {
		dir    string
		format export.Format
	}{{f.csv, export.CSV}, {f.parquet, export.Parquet}} {
		if table.dir == "" {
			continue
		}
		if err := export.Write(cmd.Context(), run, table.dir, table.format); err != nil {
			return stopped(err, Failed)
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "The tables are in %s\n", filepath.Join(table.dir, "*."+string(table.format)))
	}
	writeWarnings(cmd.ErrOrStderr(), slices.Concat(r.Warnings, r.MoreWarnings))
	out, announcements := cmd.OutOrStdout(), cmd.ErrOrStderr()
	switch {
	case f.json:
		err = writeJSON(out, r.Result)
	case f.markdown:
		err = r.Markdown(out)
	default:
		fmt.Fprintf(out, "%s\n\n", prose.Printable(r.Answer))
		err, announcements = writeResult(out, run.Plan, r.Result, dir), out
	}
	announceReport(cmd, announcements, path, f.open)
	return err
}

// openRun opens a run by its folder, or by the file in it, and returns the folder.
func openRun(dir string) (*experiments.Stored, string, error) {
	if name := filepath.Base(dir); name == store.FileName || name == report.PageName {
		dir = filepath.Dir(dir)
	}
	run, err := experiments.Open(dir)
	if errors.Is(err, store.ErrNoRun) {
		err = fmt.Errorf("%w; give the folder that a run was kept in with --out", err)
	}
	return run, dir, err
}

// writeReport reports a run into its folder, with the command's --card-db if it has one.
func writeReport(cmd *cobra.Command, run *experiments.Stored, dir string) (r *report.Report, path string, err error) {
	var options report.Options
	if flag := cmd.Flag("card-db"); flag != nil && flag.Changed {
		if options.CardDB, err = carddb.Open(flag.Value.String()); err != nil {
			return nil, "", err
		}
	}
	if r, err = report.Build(cmd.Context(), run, options); err != nil {
		return nil, "", stopped(err, BadInput)
	}
	if path, err = r.Write(cmd.Context(), dir); err != nil {
		return nil, "", stopped(err, Failed)
	}
	return r, path, nil
}

// reportOn ends a command that has kept a run in a folder.
func reportOn(cmd *cobra.Command, w io.Writer, dir string, open bool) error {
	run, err := experiments.Open(dir)
	if err != nil {
		return &failure{Failed, err}
	}
	defer run.Close()
	_, path, err := writeReport(cmd, run, dir)
	if err != nil {
		return fmt.Errorf("the run is kept, but has no report: %w", err)
	}
	announceReport(cmd, w, path, open)
	return nil
}

func announceReport(cmd *cobra.Command, w io.Writer, path string, open bool) {
	if fmt.Fprintf(w, "The report is in %s\n", path); !open {
		return
	}
	browser.Stdout = cmd.ErrOrStderr()
	if err := browser.OpenFile(path); err != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "Note: no browser would start (%v), so open that file yourself.\n", err)
	}
}

// stopped gives an error a status, unless it is an interruption.
func stopped(err error, status Status) error {
	if errors.Is(err, context.Canceled) {
		return &failure{Interrupted, errors.New("interrupted")}
	}
	return &failure{status, err}
}
