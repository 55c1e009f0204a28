package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"holotable/experiments"
)

// A demoMatch is one of the demo's matches, each kept in a folder of its own.
type demoMatch struct {
	folder, title string
	decks         []string
	agents        string
	games         int
}

var demoMatches = []demoMatch{
	{"starters", "The first starter decks", []string{"kylo-ren", "rey"}, "heuristic", 10000},
	{"galactic-struggle", "The Galactic Struggle decks", []string{"gs-villain", "gs-hero"}, "heuristic", 10000},
	{"search", "Search against the heuristic, with the same deck", []string{"rey", "rey"}, "mcts:50,heuristic", 80},
}

func demoCommand() *cobra.Command {
	var out string
	var quick bool
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Play the built-in decks, and plot their win rates",
		Example: "  selfplay demo --out results/demo",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return demo(cmd, out, quick) },
	}
	cmd.Flags().StringVar(&out, "out", "", "keep the results in `DIR` (default: a new folder under results)")
	cmd.Flags().BoolVar(&quick, "quick", false, "play a fortieth of the games")
	return cmd
}

func demo(cmd *cobra.Command, dir string, quick bool) (err error) {
	if dir == "" {
		if dir, err = newResultsDir("demo"); err != nil {
			return err
		}
	}
	w := cmd.OutOrStdout()
	var results []*experiments.Result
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
			err = errors.Join(err, writeResult(w, plan, result))
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(w)
		results = append(results, result)
	}
	path := filepath.Join(dir, "win-rates.png")
	if err := plotWinRates(path, results); err != nil {
		return &failure{Failed, err}
	}
	_, err = fmt.Fprintf(w, "The win rates are plotted in %s\nNext, try your own list: selfplay match mine.txt rey\n", path)
	return err
}
