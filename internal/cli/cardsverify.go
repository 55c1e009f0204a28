package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/internal/carddb"
)

type verifyReport struct {
	Compared    int                 `json:"compared"`
	Unlisted    int                 `json:"unlisted"`
	Differences []carddb.Difference `json:"differences"`
	// OnlyInDatabase are newer than the built-in cards.
	OnlyInDatabase []cards.Code `json:"only_in_database"`
}

func cardsVerifyCommand() *cobra.Command {
	var flags libraryFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify --card-db DIR",
		Short: "Compare the cards' facts with the community card database",
		Long: "Compare the cards' facts with the community card database. A script's \"differs\" line lists\n" +
			"a known error of the database; any other difference gives the exit status 1.",
		Example: "  selfplay cards verify --card-db dbJSON",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if flags.cardDB == "" {
				return errors.New("give the card database's folder with --card-db DIR")
			}
			db, err := carddb.Open(flags.cardDB)
			if err != nil {
				return err
			}
			lib, err := withScripts(cards.Builtin(), flags.cardPaths)
			if err != nil {
				return err
			}
			report := verify(lib, db)
			if asJSON {
				err = writeJSON(cmd.OutOrStdout(), report)
			} else {
				report.write(cmd.OutOrStdout())
			}
			if err == nil && report.Unlisted > 0 {
				return &failure{status: Failed}
			}
			return err
		},
	}
	flags.addCardFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON, not text")
	return cmd
}

func verify(lib *cards.Library, db *carddb.DB) *verifyReport {
	differences, compared := db.Compare(lib)
	r := &verifyReport{Compared: compared, Differences: append([]carddb.Difference{}, differences...), OnlyInDatabase: []cards.Code{}}
	for _, d := range differences {
		if d.Reason == "" {
			r.Unlisted++
		}
	}
	for _, c := range db.Cards {
		if _, ok := lib.Facts(c.Code); !ok {
			r.OnlyInDatabase = append(r.OnlyInDatabase, c.Code)
		}
	}
	return r
}

func (r *verifyReport) write(w io.Writer) {
	for _, d := range r.Differences {
		fmt.Fprintf(w, "%s %s: %s is %q here and %q in the database\n", d.Code, d.Title, d.Fact, d.Script, d.Database)
		if d.Reason != "" {
			fmt.Fprintf(w, "  listed: %s\n", d.Reason)
		} else {
			fmt.Fprintf(w, "  NOT LISTED: mend the script, or add to it: differs %s \"why the database is wrong\"\n", d.Fact)
		}
	}
	if len(r.OnlyInDatabase) > 0 {
		fmt.Fprintf(w, "Only in the database: %v\n", r.OnlyInDatabase)
	}
	fmt.Fprintf(w, "Cards compared: %d. Differences listed: %d. Not listed: %d.\n", r.Compared, len(r.Differences)-r.Unlisted, r.Unlisted)
}
