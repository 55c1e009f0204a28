package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/internal/report"
)

func updateCommand() *cobra.Command {
	var flags experimentFlags
	cmd := &cobra.Command{
		Use:   "update DECK... --format FORMAT --new-format FORMAT",
		Short: "Play a league before and after a change of format",
		Long: "Play a league before and after a change of points, bans or cards. Decks that become\n" +
			"illegal get their nearest legal repair. A DECK may also be a folder, or standard.",
		Example: "  selfplay update standard --format ARHS --new-format experiments/examples/formats/spring.yaml\n" +
			"  selfplay update downloads/ --format ARHS --new-patch 18047.points=14/18",
		Args: needs(1, "two or more decks, or a folder of them"),
		RunE: func(cmd *cobra.Command, args []string) error {
			config := experiments.NewConfig(experiments.Update)
			config.Set("decks", args...)
			return flags.run(cmd, config)
		},
	}
	flags.addStored(cmd)
	set := cmd.Flags()
	set.Lookup("games").Usage, set.Lookup("precision").Hidden = "play `N` games for each pairing, in each league (default 1000)", true
	set.String("new-format", "", "the `FORMAT` after the change (default: the same)")
	set.StringArray("new-patch", nil, "change a card, after the change only, as `CODE.FIELD=VALUE`; repeatable")
	set.String("repair-games", "", "search for each repair with `N` games (default 10000)")
	set.String("swaps", "", "a repair may swap `N` more cards than it must (default 0)")
	set.StringArray("sets", nil, "repair only with cards from these `SETS`, such as AW,SoR")
	return cmd
}

func writeUpdate(w io.Writer, r *experiments.Result) {
	if !report.HasUpdate(r) {
		fmt.Fprintln(w, report.UpdateAnswer(r))
		return
	}
	for _, d := range r.Update.Decks {
		if d.Status != experiments.StillLegal {
			writeRepair(w, r, d)
		}
	}
	fmt.Fprintln(w, "Deck\tRating\tShift\t95% interval\tVerdict\tNash mix\tAgainst the mix")
	for _, d := range r.Update.Decks {
		rating, shift := report.Elo(d.Before.Rating), "\t"
		weight, against := report.NashShares(d)
		if d.After != nil {
			rating, shift = rating+" → "+report.Elo(d.After.Rating), report.Elo(d.Shift.Delta)+"\t"+report.EloRange(d.Shift.CI)
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\n", prose.Printable(d.Name), rating, shift, report.ShiftInWords(d), weight, against)
	}
	fmt.Fprintf(w, "\n%s\n\n%s\n%s\n%s\n", prose.Printable(report.UpdateAnswer(r)), report.ShiftCaveat, report.VarietyMethod, bySentence(report.NashCaveat))
}

func writeRepair(w io.Writer, r *experiments.Result, d experiments.UpdatedDeck) {
	fmt.Fprintf(w, "%s becomes illegal:\n", prose.Printable(d.Name))
	for _, problem := range d.Problems {
		fmt.Fprintf(w, "  %s\n", prose.Printable(problem))
	}
	if d.Status == experiments.Dropped {
		fmt.Fprintf(w, "  It leaves the league, as %s.\n\n", prose.Printable(d.Unrepaired))
		return
	}
	row := report.RepairOf(r, d)
	for _, swap := range row.Swaps {
		fmt.Fprintf(w, "  Repair: %s\n", prose.Printable(swap.String()))
	}
	if row.File != "" {
		fmt.Fprintf(w, "  The list is in %s.\n", prose.Printable(row.File))
	}
	fmt.Fprintln(w)
}
