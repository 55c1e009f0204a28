package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/internal/store"
)

// experimentFlags are the flags of every command that runs an experiment. All
// but these fields are keys of its config, and are checked there.
type experimentFlags struct {
	json, dryRun, discard, open bool
	farm                        Farm // nil to play on this machine
	// library is for a command that may also answer without a config.
	library libraryFlags
}

func (f *experimentFlags) add(cmd *cobra.Command) {
	f.library.addPlayFlags(cmd)
	flags := cmd.Flags()
	flags.String("agent", "heuristic", "the `SPEC` for all seats, or one a seat with commas: random, simple, heuristic, learned, mcts, mcts:ITERATIONS; add @FILE for your own weights")
	flags.String("second-agent", "", "play the games again with this `SPEC` in every seat, and flag the results that move")
	flags.String("second-games", "", "the second agent repeats only the first `N` games of each row and opponent (default: all, up to 100000)")
	flags.String("games", "", "play `N` games for each row and opponent (default 1000; with --precision, at most 100000)")
	flags.String("precision", "", "stop a row when its interval reaches this `HALF-WIDTH`, such as 0.01")
	flags.String("seed", "", "the `NUMBER` that decides all luck (default 1)")
	flags.String("workers", "", "play `N` games at once, which changes no result (default: all cores)")
	flags.String("rules", "arh", "the `EDITION` of the rules: arh, ffg-launch or ffg-revised")
	flags.String("starting-resources", "", "each player starts with `N` resources (default 2)")
	flags.String("income", "", "each player gains `N` resources at upkeep (default 2)")
	flags.String("hand-size", "", "each player draws up to `N` cards (default 5)")
	flags.String("setup-shields", "", "the side whose battlefield is not used gets `N` shields (default 2)")
	flags.String("out", "", "keep the results in `DIR`; running the same thing again resumes it")
	flags.BoolVar(&f.json, "json", false, "write the result as JSON")
	flags.BoolVar(&f.dryRun, "dry-run", false, "check everything, and estimate the games and the time")
	addOpenFlag(cmd, &f.open)
}

// addStored is add for a command that keeps its run even without --out.
func (f *experimentFlags) addStored(cmd *cobra.Command) {
	f.add(cmd)
	cmd.Flags().Lookup("out").Usage += " (default: a new folder under results)"
	cmd.Flags().BoolVar(&f.discard, "discard", false, "print the result and keep nothing")
}

// run lays the flags over a config, runs it, and prints the result.
func (f *experimentFlags) run(cmd *cobra.Command, config *experiments.Config) error {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		switch list, isList := flag.Value.(pflag.SliceValue); {
		case flag.Name == "json" || flag.Name == "dry-run" || flag.Name == "discard" || flag.Name == "open":
		case f.farm != nil && f.farm.HasFlag(flag.Name):
		case isList:
			config.Set(flag.Name, list.GetSlice()...)
		default:
			config.Set(flag.Name, flag.Value.String())
		}
	})
	if f.discard && (cmd.Flags().Changed("out") || f.open) {
		return errors.New("--discard keeps nothing, so it cannot go with --out or --open")
	}
	plan, options, err := config.Plan(experiments.Sources{Library: openCards, Stdin: cmd.InOrStdin()})
	if err != nil {
		return err
	}
	if f.discard {
		options.Dir = ""
	}
	if f.farm != nil {
		leave, err := f.joinFarm(cmd, &options)
		if err != nil {
			return err
		}
		defer leave()
	}
	if f.dryRun {
		return f.forecast(cmd, plan, options)
	}
	if options.Dir == "" && !f.discard && (f.open || cmd.Flags().Lookup("discard") != nil) {
		if options.Dir, err = newResultsDir(string(plan.Kind)); err != nil {
			return err
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "Keeping the run in %s\n", options.Dir)
	}
	result, err := play(cmd, plan, options, options.Dir)
	return f.conclude(cmd, plan, result, options.Dir, err)
}

// conclude prints what play returned, and reports on a run that is finished and kept.
func (f *experimentFlags) conclude(cmd *cobra.Command, plan *experiments.Plan, result *experiments.Result, dir string, err error) error {
	if result == nil {
		return err
	}
	writeWarnings(cmd.ErrOrStderr(), result.Warnings)
	out := cmd.OutOrStdout()
	if f.json {
		writeFaults(cmd.ErrOrStderr(), result)
		err, out = errors.Join(err, writeJSON(out, result)), cmd.ErrOrStderr()
	} else {
		err = errors.Join(err, writeResult(out, plan, result, dir))
	}
	if err != nil || dir == "" {
		return err
	}
	return reportOn(cmd, out, dir, f.open)
}

func openCards(scriptPaths []string, cardDB string) (*cards.Library, error) {
	l, err := (&libraryFlags{cardPaths: scriptPaths, cardDB: cardDB}).open()
	if err != nil {
		return nil, err
	}
	return l.cards, nil
}

// play runs a plan with a progress bar. Its error has the right exit status,
// and after an interruption names the --out that resumes it.
func play(cmd *cobra.Command, plan *experiments.Plan, options experiments.Options, out string) (*experiments.Result, error) {
	bar := newProgressBar(cmd.ErrOrStderr())
	options.Command, options.Progress = cmp.Or(options.Command, commandLine()), bar.show
	result, err := plan.Run(cmd.Context(), options)
	bar.clear()
	switch {
	case errors.Is(err, context.Canceled) && options.Dir == "":
		err = &failure{Interrupted, errors.New("interrupted")}
	case errors.Is(err, context.Canceled):
		err = &failure{Interrupted, fmt.Errorf("interrupted; to go on, run the same command with --out %s", shellWord(out))}
	case err != nil && (result != nil || errors.Is(err, store.ErrBusy) || errors.Is(err, store.ErrWrite)):
		err = &failure{Failed, err}
	}
	return result, err
}

func (f *experimentFlags) forecast(cmd *cobra.Command, plan *experiments.Plan, options experiments.Options) error {
	workers := options.Executor.Workers()
	if f.farm != nil {
		// A second of a cluster's time shows its start-up, and not its speed.
		options.Executor = experiments.NewLocal(0)
	}
	forecast, err := plan.Forecast(cmd.Context(), options)
	forecast.Seconds *= float64(options.Executor.Workers()) / float64(workers)
	if errors.Is(err, context.Canceled) {
		return &failure{status: Interrupted}
	} else if err != nil {
		return err
	}
	if writeWarnings(cmd.ErrOrStderr(), plan.Warnings); f.json {
		return writeJSON(cmd.OutOrStdout(), forecast)
	}
	games := prose.Count(forecast.Games, "game")
	if plan.Precision > 0 {
		games = "about " + games
	}
	kind := string(plan.Kind)
	if plan.Kind == experiments.Teams {
		kind = "search of teams"
	}
	if forecast.Stored > 0 {
		games += fmt.Sprintf(" (%s are stored already)", prose.Number(forecast.Stored))
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "The %s is ready to run: %s, %s. It would take about %s on %s.\n", kind,
		subjectsOf(plan), games, roughly(forecast.Seconds), prose.Count(workers, "worker"))
	return err
}

func roughly(seconds float64) string {
	switch n := int(seconds + 0.5); {
	case n < 120:
		return prose.Count(max(n, 1), "second")
	case n < 2*3600:
		return prose.Count((n+30)/60, "minute")
	default:
		return prose.Count((n+1800)/3600, "hour")
	}
}

// newResultsDir makes a folder under results that no other run has.
func newResultsDir(name string) (string, error) {
	stem := filepath.Join("results", name+time.Now().Format("-20060102-150405"))
	dir, err := stem, os.MkdirAll("results", 0o777)
	for n := 2; err == nil; n++ {
		if err = os.Mkdir(dir, 0o777); err == nil {
			return dir, nil
		} else if errors.Is(err, fs.ErrExist) {
			dir, err = fmt.Sprintf("%s-%d", stem, n), nil
		}
	}
	return "", &failure{Failed, fmt.Errorf("%w; name a folder for the results with --out", err)}
}

func commandLine() string { return commandWith(os.Args[1:]) }

func commandWith(args []string) string {
	words := []string{filepath.Base(os.Args[0])}
	for _, arg := range args {
		words = append(words, shellWord(arg))
	}
	return strings.Join(words, " ")
}

var plainWord = regexp.MustCompile(`^[\w./:=,+@%-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
