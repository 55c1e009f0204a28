package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"holotable/internal/prose"
	"holotable/internal/replay"
)

func replayCommand() *cobra.Command {
	var matchup, moment int
	var choices, asJSON bool
	cmd := &cobra.Command{
		Use:   "replay DIR INDEX",
		Short: "Tell one game of a stored run, move by move",
		Long: "Tell one game of a stored run, move by move. Games and matchups count from 0.\n" +
			"The number before a move is its moment, which --position writes out for selfplay analyze.",
		Example: "  selfplay replay results/demo 17\n  selfplay replay results/demo 17 --position 42 > position.yaml",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 2 {
				args = nil
			}
			return needs(2, "a run's folder and the number of a game")(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := replayGame(cmd, args[0], matchup, args[1])
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			switch {
			case asJSON:
				return writeJSON(out, game.Story)
			case cmd.Flags().Changed("position"):
				text, err := game.Position(moment)
				if err == nil {
					_, err = io.WriteString(out, text)
				}
				return err
			}
			fmt.Fprintf(out, "Game %d of matchup %d, %s\n", game.Index, matchup, prose.Printable(game.Series.Name))
			return game.Write(out, choices)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&matchup, "matchup", 0, "the `NUMBER` of the matchup, in a run that has several")
	flags.IntVar(&moment, "position", 0, "write the game just before this `MOMENT` as a position")
	flags.BoolVar(&choices, "choices", false, "also list the choices within each action, with their moments")
	flags.BoolVar(&asJSON, "json", false, "write the steps as JSON, each with the table after it")
	cmd.MarkFlagsMutuallyExclusive("json", "position")
	return cmd
}

func replayGame(cmd *cobra.Command, dir string, matchup int, indexText string) (*replay.Game, error) {
	index, err := strconv.Atoi(indexText)
	if err != nil || index < 0 {
		return nil, fmt.Errorf("%q is not the number of a game; they count from 0", indexText)
	}
	run, _, err := openRun(dir)
	if err != nil {
		return nil, err
	}
	defer run.Close()
	game, err := replay.Play(run, matchup, index)
	if errors.Is(err, replay.ErrDiffers) {
		return nil, &failure{Failed, err}
	} else if err != nil {
		return nil, err
	}
	if difference := replay.Difference(run); difference != "" {
		writeWarnings(cmd.ErrOrStderr(), []string{"This is not the build that made the run: " + difference + ". The game still has the same result and length."})
	}
	return game, nil
}
