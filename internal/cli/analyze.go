package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/analysis"
	"holotable/internal/prose"
	"holotable/internal/scenario"
	"holotable/internal/textfile"
)

type analyzeFlags struct {
	libraryFlags
	analysis.Options
	agent string
	json  bool
}

type analyzed struct {
	// Player counts from 1.
	Player int               `json:"player"`
	Agent  string            `json:"agent"`
	Moves  []analysis.Rating `json:"moves"`
}

func analyzeCommand() *cobra.Command {
	var f analyzeFlags
	cmd := &cobra.Command{
		Use:   "analyze POSITION",
		Short: "Rate each legal move of a position",
		Long: "Rate each legal move of a position, using only what the player to move could know.\n" +
			"The position is a scenario file, or - for standard input. selfplay replay --position writes one.",
		Example: "  selfplay replay results/demo 17 --position 42 > position.yaml\n  selfplay analyze position.yaml --games 4000",
		Args:    needsOne("one position file"),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	f.addCardFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.agent, "agent", "heuristic", "the `SPEC` of the agent that plays each game to its end")
	flags.IntVar(&f.Playouts, "games", 1000, "play `N` games after each move")
	flags.IntVar(&f.Searches, "searches", 16, "run `N` searches, each of which picks a move")
	flags.IntVar(&f.Iterations, "iterations", 500, "give each search `N` iterations")
	flags.Uint64Var(&f.Seed, "seed", 1, "the `NUMBER` that decides the searches and the games")
	flags.IntVar(&f.Workers, "workers", 0, "use `N` cores, which changes no result (default: all)")
	flags.BoolVar(&f.json, "json", false, "write the result as JSON")
	return cmd
}

func (f *analyzeFlags) run(cmd *cobra.Command, path string) error {
	for _, limit := range []struct {
		flag           string
		n, least, most int
	}{{"games", f.Playouts, 1, 10_000_000}, {"searches", f.Searches, 0, 10_000}, {"iterations", f.Iterations, 1, 1_000_000}, {"workers", f.Workers, 0, 1024}} {
		if limit.n < limit.least || limit.n > limit.most {
			return fmt.Errorf("--%s must be from %d to %s, not %d", limit.flag, limit.least, prose.Number(limit.most), limit.n)
		}
	}
	agent, err := experiments.ParseAgent(f.agent)
	if err != nil {
		return err
	}
	f.NewAgent = agent.New
	game, err := f.position(cmd, path)
	if err != nil {
		return err
	}
	seat := game.State.Decision().Seat
	moves, err := analysis.Rate(cmd.Context(), game.State.View(seat), game.DistinctOffers(), f.Options)
	if err != nil {
		return stopped(err, Failed)
	}
	result := analyzed{int(seat) + 1, agent.String(), moves}
	if f.json {
		return writeJSON(cmd.OutOrStdout(), result)
	}
	return f.write(cmd.OutOrStdout(), result)
}

func (f *analyzeFlags) position(cmd *cobra.Command, path string) (*scenario.Game, error) {
	l, err := f.open()
	if err != nil {
		return nil, err
	}
	var text string
	if path == "-" {
		text, err = textfile.Read("standard input", cmd.InOrStdin(), scenario.MaxFileSize)
	} else {
		text, err = textfile.Load(path, scenario.MaxFileSize)
	}
	if err != nil {
		return nil, err
	}
	all, err := scenario.Parse(path, text)
	if err != nil {
		return nil, err
	}
	if len(all) > 1 {
		return nil, fmt.Errorf("%s holds %d scenarios; put the one to analyze in a file of its own", path, len(all))
	}
	game, err := all[0].Play(l.cards, scenario.Options{Seed: f.Seed})
	if err == nil && game.State.Over() {
		err = fmt.Errorf("%s: the game is over, so there is no move to rate; take out the last steps", path)
	}
	return game, err
}

func (f *analyzeFlags) write(out io.Writer, result analyzed) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "Player %d's move\tWin rate\t95%% interval\tSearches that chose it\n", result.Player)
	aborted := 0
	for _, m := range result.Moves {
		figures := rate(m.WinRate, m.CI)
		if m.Playouts == 0 {
			figures = "\tevery game was aborted"
		}
		fmt.Fprintf(w, "%s\t%s\t%d\n", prose.Printable(m.Move), figures, m.Searches)
		aborted += m.Aborted
	}
	fmt.Fprintf(w, "\nEach win rate is from %s in which %s makes every later choice, with the hidden cards dealt anew. %s aborted.\n",
		prose.Count(f.Playouts, "game"), result.Agent, prose.Number(aborted))
	if f.Searches > 0 {
		fmt.Fprintf(w, "The searches had %s each. They look for better follow-ups, so they may favour another move.\n", prose.Count(f.Iterations, "iteration"))
	}
	return w.Flush()
}
