package engine

import (
	"fmt"
	"strings"
)

// Edition is a version of the rules.
type Edition uint8

// The editions.
const (
	ARH        Edition = iota // A Renewed Hope's Rules Reference
	FFGLaunch                 // Fantasy Flight Games' first
	FFGRevised                // their revision
)

var editionNames = []string{"arh", "ffg-launch", "ffg-revised"}

func (e Edition) String() string { return editionNames[e] }

// ParseEdition finds an edition by its name.
func ParseEdition(name string) (Edition, error) {
	for e, known := range editionNames {
		if strings.EqualFold(name, known) {
			return Edition(e), nil
		}
	}
	return ARH, fmt.Errorf("no edition %q; the editions are %s", name, strings.Join(editionNames, ", "))
}

// switches are the rules in which editions differ. All are off in ARH.
type switches struct {
	replaceFreely    bool // replace upgrades any number of times a round
	earlyKeywords    bool // Guardian before activating; Redeploy after the defeat
	holderOrders     bool // the battlefield's controller orders one player's triggers
	holderReplaces   bool // and picks among one player's replacements
	resolveTwice     bool // a die may be resolved twice in an action
	overkill         bool // damage may be distributed beyond what a character can take
	deckOutFirst     bool // running out of cards comes before "after the round ends"
	decliningPasses  bool // an unused extra action is a pass
	spotsAreTotal    bool // a failed spot blanks the whole card
	shieldsForLosers bool // free-for-all shields go to all but the roll-off's winner
}

func (e Edition) switches() switches {
	ffg, launch := e != ARH, e == FFGLaunch
	return switches{
		replaceFreely: ffg, earlyKeywords: ffg, holderOrders: launch, holderReplaces: ffg,
		resolveTwice: launch, overkill: ffg, deckOutFirst: ffg, decliningPasses: ffg,
		spotsAreTotal: ffg, shieldsForLosers: ffg,
	}
}

// Settings are the rules that a match is played by.
type Settings struct {
	Edition Edition
	// Alliances makes four seats two teams: the first two against the last two.
	Alliances bool

	StartingResources int
	Income            int // resources gained in each upkeep
	HandSize          int
	// SetupShields go to the side whose battlefield is not used. In a
	// free-for-all, each such player gets half as many, rounded up.
	SetupShields int
}

// DefaultSettings are the printed rules of the ARH edition.
func DefaultSettings() Settings {
	return Settings{StartingResources: 2, Income: 2, HandSize: 5, SetupShields: 2}
}

const maxSetting = 30

// Check reports a setting that is out of range.
func (s Settings) Check() error {
	for _, setting := range []struct {
		name         string
		value, least int
	}{
		{"starting resources", s.StartingResources, 0}, {"income", s.Income, 0},
		{"hand size", s.HandSize, 1}, {"set-up shields", s.SetupShields, 0},
	} {
		if setting.value < setting.least || setting.value > maxSetting {
			return fmt.Errorf("%s must be from %d to %d, not %d", setting.name, setting.least, maxSetting, setting.value)
		}
	}
	if int(s.Edition) >= len(editionNames) {
		return fmt.Errorf("there is no edition %d", s.Edition)
	}
	return nil
}
