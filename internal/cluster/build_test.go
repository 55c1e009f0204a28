package cluster

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"holotable/cards"
)

func TestAScriptChangesTheBuildAndACommentDoesNot(t *testing.T) {
	with := func(text string) build {
		return buildWith(must(cards.Builtin().With(cards.Script{Name: "new.holo", Text: text})))
	}
	plain := with(newCard.Text)
	if with("# A gift.\r\n"+strings.ReplaceAll(newCard.Text, "\n", "\r\n")) != plain {
		t.Error("a comment or the line ends changed the build")
	}
	if with(strings.Replace(newCard.Text, "gain 3", "gain 2", 1)) == plain {
		t.Error("a changed ability left the build the same")
	}
}

func TestOnlyClusterLinksTemporal(t *testing.T) {
	for program, want := range map[string]bool{"selfplay": false, "report": false, "cluster": true} {
		packages := must(exec.Command("go", "list", "-pgo=off", "-deps", "holotable/cmd/"+program).Output())
		if got := bytes.Contains(packages, []byte("go.temporal.io/")) || bytes.Contains(packages, []byte("/grpc")); got != want {
			t.Errorf("%s links Temporal: %t", program, got)
		}
	}
}

// A link in place of the copy would break a checkout on Windows.
func TestClusterHasSelfplaysProfile(t *testing.T) {
	if !bytes.Equal(must(os.ReadFile("../../cmd/cluster/default.pgo")), must(os.ReadFile("../../cmd/selfplay/default.pgo"))) {
		t.Error("copy cmd/selfplay/default.pgo to cmd/cluster, as make profile does")
	}
}
