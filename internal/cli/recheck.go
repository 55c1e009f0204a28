package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/internal/report"
)

type recheckFlags struct {
	agent      string
	games      int
	workers    uint8
	json, open bool
}

func recheckCommand() *cobra.Command {
	var f recheckFlags
	cmd := &cobra.Command{
		Use:   "recheck DIR",
		Short: "Repeat a stored run under a second agent, and flag the results that move",
		Long: "Play a stored run's games again with a second agent in every seat, and flag the results that move.\n" +
			"The new games are kept with the run. The same command resumes them.",
		Example: "  selfplay recheck results/demo\n  selfplay recheck results/demo --agent mcts --games 200",
		Args:    needsOne("the folder of one run"),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.agent, "agent", "", "the second agent's `SPEC` (default: learned, or heuristic if the run used learned or mcts)")
	flags.IntVar(&f.games, "games", 0, "repeat only the first `N` games of each row and opponent (default: all, up to 100000)")
	flags.Uint8Var(&f.workers, "workers", 0, "play `N` games at once, which changes no result (default: all cores)")
	flags.BoolVar(&f.json, "json", false, "write the result as JSON")
	addOpenFlag(cmd, &f.open)
	return cmd
}

func (f *recheckFlags) run(cmd *cobra.Command, dir string) error {
	run, dir, err := openRun(dir)
	if err != nil {
		return err
	}
	if err := errors.Join(run.Close(), f.setSecond(run.Plan)); err != nil {
		return err
	}
	// The run's own command comes first in what repeats it.
	began, _, _ := strings.Cut(run.Command, "\nselfplay recheck ")
	_, arguments, _ := strings.Cut(commandLine(), " ")
	options := experiments.Options{Dir: dir, Executor: experiments.NewLocal(int(f.workers)), Command: began + "\nselfplay " + arguments}
	result, err := play(cmd, run.Plan, options, dir)
	if errors.Is(cmd.Context().Err(), context.Canceled) && err != nil {
		err = &failure{Interrupted, errors.New("interrupted; to go on, run the same command")}
	}
	return (&experimentFlags{json: f.json, open: f.open}).conclude(cmd, run.Plan, result, dir, err)
}

// setSecond takes what the flags leave open from the run's second agent, if it has one.
func (f *recheckFlags) setSecond(plan *experiments.Plan) (err error) {
	agent, _ := plan.SuggestSecond()
	games := f.games
	if plan.Second != nil {
		agent, games = plan.Second.Agent, cmp.Or(games, plan.Second.Games)
	}
	if f.agent != "" {
		if agent, err = experiments.ParseAgent(f.agent); err != nil {
			return err
		}
	}
	return plan.SetSecond(agent, games)
}

// writeRecheck writes the results under the second agent, or else how to get them.
func writeRecheck(w io.Writer, plan *experiments.Plan, r *experiments.Result, dir string) {
	check := r.Recheck
	if check == nil {
		if agent, ok := plan.SuggestSecond(); ok && r.Complete {
			how := fmt.Sprintf("add --second-agent %s", agent)
			if dir != "" {
				how = "run: selfplay recheck " + shellWord(dir)
			}
			fmt.Fprintf(w, "Not checked under a second agent, so skill may pass for strength. To check, %s\n", how)
		}
		return
	}
	fmt.Fprintf(w, "\nUnder a second agent\tFigure\t%s\t%s\tShift\t95%% interval\tVerdict\n", prose.Printable(plan.Rows[0].Agent.String()), prose.Printable(check.Agent.String()))
	for _, row := range check.Rows {
		figure, text := report.FigureOf(row)
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", prose.Printable(row.Name), figure, text(row.First), text(row.Second),
			prose.Points(row.Shift), prose.PointRange(row.ShiftCI), report.MovedInWords(row))
	}
	fmt.Fprintf(w, "\n%s\n%s more, %s aborted. Digest %s.\n", prose.Printable(report.RecheckInWords(check)), prose.Count(check.Games, "game"), prose.Number(check.Aborted), check.Digest)
	writeFaults(w, &experiments.Result{Aborted: check.Aborted, Faults: check.Faults})
}
