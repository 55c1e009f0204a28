package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/report"
)

// A demoMatch is one of the demo's matches, kept in its folder or in one below.
type demoMatch struct {
	folder, title string
	decks         []string
	agents        string
	games         int
}

var demoMatches = []demoMatch{
	{"", "The first starter decks", []string{"kylo-ren", "rey"}, "heuristic", 10000},
	{"galactic-struggle", "The Galactic Struggle decks", []string{"gs-villain", "gs-hero"}, "heuristic", 10000},
	{"search", "Search against the heuristic, with the same deck", []string{"rey", "rey"}, "mcts,heuristic", 400},
}

func demoCommand() *cobra.Command {
	var out string
	var quick, open bool
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Play the built-in decks, and report on them",
		Example: "  selfplay demo --out results/demo --open",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return demo(cmd, out, quick, open) },
	}
	cmd.Flags().StringVar(&out, "out", "", "keep the results in `DIR` (default: a new folder under results)")
	cmd.Flags().BoolVar(&quick, "quick", false, "play a fortieth of the games")
	addOpenFlag(cmd, &open)
	return cmd
}

func demo(cmd *cobra.Command, dir string, quick, open bool) (err error) {
	if dir == "" {
		if dir, err = newResultsDir("demo"); err != nil {
			return err
		}
	}
	w := cmd.OutOrStdout()
	for _, m := range demoMatches {
		if quick {
			m.games /= 40
		}
		config := experiments.NewConfig(experiments.Match)
		config.Set("decks", m.decks...)
		config.Set("agent", m.agents)
		config.Set("games", strconv.Itoa(m.games))
		plan, options, err := config.Plan(experiments.Sources{})
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\n\n", m.title)
		options.Dir = filepath.Join(dir, m.folder)
		result, err := play(cmd, plan, options, dir)
		if result != nil {
			err = errors.Join(err, writeResult(w, plan, result, options.Dir))
		}
		if err == nil {
			err = reportOn(cmd, w, options.Dir, open && m.folder == "")
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(w)
	}
	_, err = fmt.Fprintf(w, "Start with %s\nNext, try your own list: selfplay match mine.txt gs-hero --open\n", filepath.Join(dir, report.PageName))
	return err
}
