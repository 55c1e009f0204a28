package cli

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// flagFarm has only flags.
type flagFarm struct{ Farm }

func (flagFarm) AddFlags(shared, run *pflag.FlagSet) {
	shared.String("address", "", "")
	shared.StringP("namespace", "n", "", "")
	shared.Bool("tls", false, "")
	run.String("wait", "", "")
}

func (flagFarm) HasFlag(name string) bool {
	return name == "address" || name == "namespace" || name == "tls" || name == "wait"
}

func TestAStoredCommandHasNoneOfTheFarmsFlags(t *testing.T) {
	run, _, _ := clusterCommand(flagFarm{}).Find([]string{"run"})
	run.InheritedFlags() // merges them into the command's own
	args := strings.Fields("--address a:1 run --tls a.yaml -n x --games 5 -nx --wait=1h --out --tls --json --address")
	if got, want := strings.Join(withoutFarmFlags(run, flagFarm{}, args), " "), "run a.yaml --games 5 --out --tls --json"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
