package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/pprof"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"holotable/agents"
	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/bench"
)

type benchFlags struct {
	libraryFlags
	agent, rules, profile string
	length                time.Duration
	seed                  uint64
	asJSON                bool
}

func benchCommand() *cobra.Command {
	var flags benchFlags
	cmd := &cobra.Command{
		Use:     "bench [DECK DECK]",
		Short:   "Time the engine and an agent on one core",
		Example: "  selfplay bench\n  selfplay bench gs-villain gs-hero --agent mcts --time 10s --json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 0 && len(args) != 2 {
				return fmt.Errorf("bench takes two decks or none, not %d", len(args))
			}
			return nil
		},
		RunE: flags.run,
	}
	flags.addPlayFlags(cmd)
	cmd.Flags().StringVar(&flags.agent, "agent", "random", "the agent `SPEC` for both seats, or one for each with a comma between")
	cmd.Flags().StringVar(&flags.rules, "rules", "arh", "the `EDITION` of the rules: arh, ffg-launch or ffg-revised")
	cmd.Flags().DurationVar(&flags.length, "time", 2*time.Second, "how long to play")
	cmd.Flags().Uint64Var(&flags.seed, "seed", 1, "the seed of the games")
	cmd.Flags().StringVar(&flags.profile, "cpu-profile", "", "write a CPU profile to `FILE`")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print JSON")
	return cmd
}

func (f *benchFlags) run(cmd *cobra.Command, args []string) error {
	if f.length <= 0 {
		return errors.New("--time must be more than 0, as in 2s")
	}
	if len(args) == 0 {
		args = []string{"kylo-ren", "rey"}
	}
	players, err := f.players()
	if err != nil {
		return err
	}
	match, err := f.match(cmd, args)
	if err != nil {
		return err
	}
	if f.profile != "" {
		file, err := os.Create(f.profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	result := bench.Run(cmd.Context(), match, players, f.seed, f.length)
	result.Signature = experiments.Signature()
	if f.asJSON {
		err = writeJSON(cmd.OutOrStdout(), result)
	} else {
		err = writeBench(cmd.OutOrStdout(), result)
	}
	if err == nil && cmd.Context().Err() != nil {
		return &failure{status: Interrupted}
	}
	return err
}

func (f *benchFlags) players() (players []agents.Agent, err error) {
	specs := strings.Split(f.agent, ",")
	if len(specs) > 2 {
		return nil, fmt.Errorf("--agent names %d agents for 2 seats", len(specs))
	}
	for seat := range 2 {
		spec, err := experiments.ParseAgent(specs[seat%len(specs)])
		if err != nil {
			return nil, err
		}
		players = append(players, spec.New())
	}
	return players, nil
}

func (f *benchFlags) match(cmd *cobra.Command, args []string) (*engine.Match, error) {
	l, err := f.open()
	if err != nil {
		return nil, err
	}
	settings := engine.DefaultSettings()
	if settings.Edition, err = engine.ParseEdition(f.rules); err != nil {
		return nil, err
	}
	compiled := make([]engine.Deck, len(args))
	for i, arg := range args {
		deck, err := l.loadDeck(cmd, arg, i+1)
		if err != nil {
			return nil, err
		}
		lib := l.forSeat(i + 1)
		verdict, err := deck.Check(lib, l.format)
		if err == nil {
			err = verdict.Err()
		}
		if err == nil {
			compiled[i], err = deck.Compile(lib, l.options)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", arg, err)
		}
		if missing, _ := deck.Missing(lib); len(missing) > 0 {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s: %d cards have no script, and play without their abilities\n", arg, len(missing))
		}
	}
	return engine.NewMatch(settings, compiled...)
}

func writeBench(out io.Writer, r bench.Result) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "games a second\t%.1f\nactions a second\t%.0f\ndecisions a second\t%.0f\n", r.GamesPerSecond, r.ActionsPerSecond, r.DecisionsPerSecond)
	if r.IterationsPerSecond > 0 {
		fmt.Fprintf(w, "iterations a second\t%.0f\n", r.IterationsPerSecond)
	}
	fmt.Fprintf(w, "actions a game\t%.1f\nclone\t%.0f ns, %d bytes\n", r.ActionsPerGame, r.CloneNanoseconds, r.StateBytes)
	fmt.Fprintf(w, "allocations a game\t%.0f\nsignature\t%s\n", r.AllocsPerGame, r.Signature)
	return w.Flush()
}
