package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"holotable/agents"
	"holotable/decks"
	"holotable/engine"
	"holotable/experiments"
	"holotable/internal/model"
	"holotable/internal/train"
)

type trainFlags struct {
	libraryFlags
	games, workers   int
	seed             uint64
	from, out, rules string
	force, json      bool
}

const maxTrainingGames = 1_000_000_000

func trainCommand() *cobra.Command {
	var f trainFlags
	cmd := &cobra.Command{
		Use:   "train [DECK...]",
		Short: "Learn weights for the agents learned and mcts by self-play",
		Long: "Learn weights for the agents learned and mcts by self-play on random legal decks. Decks that you name,\n" +
			"or folders of them, take three seats in four. Use the result as --agent learned@FILE or mcts@FILE.",
		Example: "  selfplay train my-deck.txt rivals/ --out mine.json\n  selfplay train --from nothing --games 500000",
		RunE:    f.run,
	}
	f.addPlayFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", 100_000, "how many games to learn from")
	flags.Uint64Var(&f.seed, "seed", 1, "the seed of the decks and the games")
	flags.IntVar(&f.workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once; this never changes the weights")
	flags.StringVar(&f.from, "from", "built-in", "the `WEIGHTS` to go on from: built-in, nothing, or a file")
	flags.StringVar(&f.out, "out", "weights.json", "the `FILE` to write")
	flags.StringVar(&f.rules, "rules", "arh", "the `EDITION`: arh, ffg-launch or ffg-revised")
	flags.BoolVar(&f.force, "force", false, "replace the file if it exists")
	flags.BoolVar(&f.json, "json", false, "print one JSON value")
	return cmd
}

func (f *trainFlags) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	options, err := f.options(cmd, args)
	if err != nil {
		return interruptedOr(err)
	}
	// The weights go to a file beside their own, made now so that a bad path costs no training.
	draft, err := os.CreateTemp(filepath.Dir(f.out), ".weights-*")
	if err != nil {
		return fmt.Errorf("--out %s: cannot write in its folder: %w", f.out, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	bar := newProgressBar(cmd.ErrOrStderr())
	options.Progress = func(games int) { bar.show(experiments.Progress{Games: min(games, f.games), Expected: f.games}) }
	weights, games, stopped := train.Run(ctx, options)
	bar.clear()
	if games == 0 {
		return interruptedOr(stopped)
	}
	command := trainingCommand(cmd, args)
	if stopped != nil {
		command += fmt.Sprintf(" # interrupted after %d games", games)
	}
	_, err = draft.Write(weights.Encode(command))
	if err := cmp.Or(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return &failure{Failed, err}
	}
	if err := os.Rename(draft.Name(), f.out); err != nil {
		return &failure{Failed, err}
	}
	result := trainingResult{File: f.out, Games: games}
	saved, err := agents.LoadWeights(f.out)
	if err != nil {
		return &failure{Failed, err}
	}
	if result.HeldOut, err = train.Assess(ctx, saved, options.Decks, min(max(games/50, 10), 1500), f.seed); ctx.Err() != nil {
		return &failure{Interrupted, fmt.Errorf("interrupted; %s has the weights after %d games", f.out, games)}
	} else if err != nil {
		return &failure{Failed, err}
	}
	if f.json {
		return writeJSON(cmd.OutOrStdout(), result)
	}
	return result.print(cmd.OutOrStdout())
}

func interruptedOr(err error) error {
	if errors.Is(err, context.Canceled) {
		return &failure{Interrupted, errors.New("interrupted before anything was learned")}
	}
	return err
}

func (f *trainFlags) options(cmd *cobra.Command, args []string) (o train.Options, err error) {
	o = train.Options{Games: f.games, Seed: f.seed, Workers: f.workers}
	switch info, err := os.Stat(f.out); {
	case f.games < 1 || f.games > maxTrainingGames:
		return o, fmt.Errorf("--games must be from 1 to %d, not %d", maxTrainingGames, f.games)
	case f.workers < 1:
		return o, fmt.Errorf("--workers must be 1 or more, not %d", f.workers)
	case f.out == "" || err == nil && !info.Mode().IsRegular():
		return o, fmt.Errorf("--out %q is not a file; name one, such as weights.json", f.out)
	case err == nil && !f.force:
		return o, fmt.Errorf("%s exists; give another --out, or --force to replace it", f.out)
	}
	switch f.from {
	case "nothing":
	case "built-in":
		o.Start = model.Builtin()
	default:
		if o.Start, err = model.Load(f.from); err != nil {
			return o, err
		}
	}
	settings := engine.DefaultSettings()
	if settings.Edition, err = engine.ParseEdition(f.rules); err != nil {
		return o, err
	}
	for _, patch := range f.patches {
		if target, _, _ := strings.Cut(patch, "="); strings.Contains(target, ":") {
			return o, fmt.Errorf("--patch %s: in training a deck sits in either seat, so leave out the seat", patch)
		}
	}
	l, err := f.open()
	if err != nil {
		return o, err
	}
	own, err := ownDecks(cmd, l, args)
	if err != nil {
		return o, err
	}
	o.Decks, err = train.NewPool(cmd.Context(), l.forSeat(1), settings, own, min(max(f.games/25, 20), 5000), f.seed)
	return o, err
}

func ownDecks(cmd *cobra.Command, l *library, args []string) (own []engine.Deck, err error) {
	lib := l.forSeat(1)
	reader := decks.NewReader(lib, l.format)
	reader.Stdin = cmd.InOrStdin()
	for _, arg := range args {
		list, err := reader.LoadAll(arg)
		if err != nil {
			return nil, err
		}
		for _, deck := range list {
			verdict, err := deck.Check(lib, l.format)
			if err == nil {
				err = verdict.Err()
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", arg, err)
			}
			compiled, err := deck.Compile(lib, l.options)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", arg, err)
			}
			own = append(own, compiled)
		}
	}
	return own, nil
}

// trainingCommand is the command line, less the flags that do not change the weights.
func trainingCommand(cmd *cobra.Command, args []string) string {
	words := append([]string{"selfplay", "train"}, args...)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		switch flag.Name {
		case "out", "force", "json", "workers":
		default:
			for _, value := range values {
				words = append(words, "--"+flag.Name+"="+value)
			}
		}
	})
	return strings.Join(words, " ")
}

type trainingResult struct {
	File    string           `json:"file"`
	Games   int              `json:"games"`
	HeldOut train.Assessment `json:"held_out"`
}

func (r trainingResult) print(w io.Writer) error {
	a := r.HeldOut
	fmt.Fprintf(w, "Learned from %d games, and wrote %s. Use it as --agent learned@%[2]s or mcts@%[2]s.\n\n", r.Games, r.File)
	fmt.Fprintf(w, "In %d held-out games, learned wins %.1f%% (%.1f to %.1f) against heuristic.\n", a.Games, 100*a.WinRate, 100*a.CI95.Low, 100*a.CI95.High)
	fmt.Fprintf(w, "In as many against itself, its chance of winning has log loss %.3f (a coin: 0.693) and Brier score %.3f (0.250).\n\n", a.LogLoss, a.Brier)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "Forecast\tWon\tPositions\t")
	for _, b := range a.Calibration {
		fmt.Fprintf(table, "%.1f%%\t%.1f%%\t%d\t\n", 100*b.Forecast, 100*b.Won, b.Positions)
	}
	return table.Flush()
}
