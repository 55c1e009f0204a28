//go:build integration && unix

package cluster

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"go.temporal.io/api/enums/v1"
	"google.golang.org/protobuf/proto"

	"holotable/experiments"
	"holotable/internal/cli"
)

// slowMatch is a few seconds of one core: long enough to be upset half way.
func slowMatch(t testing.TB) (config string) {
	return write(t, t.TempDir(), "match.yaml", "{kind: match, decks: [kylo-ren, rey], agent: 'mcts:50', games: 160}")
}

func TestServer(t *testing.T) {
	s, match := startServer(t), slowMatch(t)
	want := locally(t, match, "--discard")
	for _, c := range []struct {
		name string
		test func(*testing.T, rig)
	}{
		{"worker killed", func(t *testing.T, r rig) { testWorkerKilled(t, r, match, want) }},
		{"server restarted", func(t *testing.T, _ rig) { testServerRestarted(t, match, want) }},
		{"run killed", func(t *testing.T, r rig) { testRunKilled(t, r, match, want) }},
		{"interrupted", testInterrupted},
		{"other build", testOtherBuild},
		{"examples", testExamples},
		{"own files", testOwnFiles},
		{"nobody there", testNobodyThere},
		{"TLS", testTLS},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.test(t, s.rig(t))
		})
	}
}

func testWorkerKilled(t *testing.T, r rig, match, want string) {
	doomed, dir := r.worker(), t.TempDir()
	run := r.run(match, "--out", dir)
	var job string
	until(t, "a job in mid-play", func() bool {
		if storedGames(t, dir) == 0 {
			return false
		}
		// While it is frozen, it cannot finish the job that the server shows it playing.
		_ = doomed.Process.Signal(syscall.SIGSTOP)
		if r.playing(doomed) != "" {
			if job = r.playing(doomed); job != "" {
				return true
			}
		}
		_ = doomed.Process.Signal(syscall.SIGCONT)
		return false
	})
	doomed.kill()
	r.worker()
	requireSame(t, run.ends(cli.Done), want)

	var attempt int32
	for history := r.client.GetWorkflowHistory(t.Context(), job, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); history.HasNext(); {
		attempt = max(attempt, must(history.Next()).GetActivityTaskStartedEventAttributes().GetAttempt())
	}
	if attempt < 2 {
		t.Errorf("the killed worker's job ended at attempt %d", attempt)
	}
}

// The server comes back having forgotten every job.
func testServerRestarted(t *testing.T, match, want string) {
	r, dir := startServer(t).rig(t), t.TempDir()
	worker, run := r.worker(), r.run(match, "--out", dir, "--wait", "5m")
	until(t, "some games", func() bool { return storedGames(t, dir) > 0 })
	r.kill()
	run.says("Lost the Temporal server")
	worker.says("Lost the Temporal server")
	r.boot(t)
	requireSame(t, run.ends(cli.Done), want)
	worker.says("The server is back")
}

func testRunKilled(t *testing.T, r rig, match, want string) {
	r.worker()
	dir := t.TempDir()
	run := r.run(match, "--out", dir)
	until(t, "some games", func() bool { return storedGames(t, dir) > 0 })
	run.kill()
	if stored := storedGames(t, dir); stored == 160 {
		t.Fatal("the run ended before it was killed")
	}
	requireSame(t, r.run(match, "--out", dir).ends(cli.Done), want)
	requireSame(t, start(t, nil, "report", dir, "--json").ends(cli.Done), want)
	until(t, "the end of the first run's jobs", func() bool { return len(r.workflows(jobWorkflow, "Running")) == 0 })
}

// Ctrl-C ends a worker, and calls off the jobs of a run.
func testInterrupted(t *testing.T, r rig) {
	worker, dir := r.worker(), t.TempDir()
	run := r.run(slowMatch(t), "--out", dir, "--games", "1e9")
	until(t, "some games", func() bool { return storedGames(t, dir) > 0 })
	worker.interrupt()
	until(t, "jobs with no worker", func() bool { return len(r.workflows(jobWorkflow, "Running")) == 2 })

	var result experiments.Result
	if err := json.Unmarshal([]byte(run.interrupt()), &result); err != nil || result.Complete || result.Games != storedGames(t, dir) {
		t.Errorf("the result so far: %+v, %v", result, err)
	}
	run.says("to go on, run the same command with --out")
	until(t, "the jobs to be called off", func() bool { return len(r.workflows(jobWorkflow, "Terminated")) == 2 })
}

func quickMatch(t testing.TB) (config string) {
	return write(t, t.TempDir(), "match.yaml", "{kind: match, decks: [kylo-ren, rey], games: 300}")
}

func testOtherBuild(t *testing.T, r rig) {
	match, other := quickMatch(t), r.start("other-cluster", "worker")
	other.says("is ready")
	run := r.run(match, "--discard", "--wait", "5m")
	run.says("Refusing the worker")
	run.says("No worker of this build answers")
	other.says("refuses this worker, whose build would play differently")
	r.worker()
	requireSame(t, run.ends(cli.Done), locally(t, match, "--discard"))
}

var fewestGames = regexp.MustCompile(`(?:needs at least|whole number from) (\d+)`)

func testExamples(t *testing.T, r rig) {
	r.worker()
	examples := must(filepath.Glob(must(filepath.Abs("../../experiments/examples/*.yaml"))))
	if len(examples) < 10 {
		t.Fatalf("found only %q", examples)
	}
	// The runs share the worker.
	var pairs [][2]*process
	for _, example := range examples {
		args := []string{"run", "--json", example, "--discard", "--games", "20"}
		local := start(t, nil, "selfplay", args...)
		<-local.ended
		if least := fewestGames.FindStringSubmatch(local.err.String()); least != nil {
			args = append(args, "--games", least[1], "--agent", "random")
			local = start(t, nil, "selfplay", args...)
		}
		pairs = append(pairs, [2]*process{r.start("cluster", append(args, "--wait", "5m")...), local})
	}
	for _, pair := range pairs {
		requireSame(t, pair[0].ends(cli.Done), pair[1].ends(cli.Done))
	}
}

// Cards and weights that are each too large for a payload reach a worker that cannot read them from a disk.
func testOwnFiles(t *testing.T, r rig) {
	files, here, there := t.TempDir(), t.TempDir(), t.TempDir()
	for _, s := range bulkyCards() {
		write(t, files, s.Name, s.Text)
	}
	write(t, files, "mine.json", fineWeights())
	config := write(t, files, "compare.yaml", `{kind: compare, games: 60, cards: ., agent: learned@mine.json, second_agent: simple,
  deck: kylo-ren, field: rey, variants: [{remove: Aim, add: Windfall, patch: 01011.health=12, plan: {never_claim: true}}]}`)
	want := locally(t, config, "--out", here)

	run := r.run(config, "--out", there, "--wait", "5m")
	run.says("No worker answers")
	if err := os.RemoveAll(files); err != nil {
		t.Fatal(err)
	}
	r.worker()
	requireSame(t, run.ends(cli.Done), want)
	if got, want := gamesIn(t, there), gamesIn(t, here); len(want) != 240 || !reflect.DeepEqual(got, want) {
		t.Errorf("the stores differ, with %d games and %d", len(got), len(want))
	}

	until(t, "the list of notes", func() bool { return len(r.workflows(noteWorkflow, "Completed")) > (2<<20)/partSize })
	for _, w := range append(r.workflows(noteWorkflow, "Completed"), r.workflows(jobWorkflow, "Completed")...) {
		for history := r.client.GetWorkflowHistory(t.Context(), w.Execution.WorkflowId, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); history.HasNext(); {
			if event := must(history.Next()); proto.Size(event) > 256_000 || event.EventId > 30 {
				t.Errorf("event %d of %s has %d bytes", event.EventId, w.Execution.WorkflowId, proto.Size(event))
			}
		}
	}
}

func gamesIn(t *testing.T, dir string) (games []string) {
	run := must(experiments.Open(dir))
	defer run.Close()
	for _, s := range must(run.Series()) {
		err := run.Games(s.Number, func(g *experiments.Game) error {
			games = append(games, string(must(json.Marshal(g))))
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return games
}

func testNobodyThere(t *testing.T, r rig) {
	match := quickMatch(t)
	for words, c := range map[string]struct {
		*process
		status cli.Status
	}{
		"gave up after 1s, which --wait can lengthen. No worker answers": {r.run(match, "--discard", "--wait", "1s"), cli.Failed},
		`has no namespace "nowhere"`:                                     {r.start("cluster", "worker", "-n", "nowhere"), cli.Failed},
		"cannot reach the Temporal server":                               {start(t, nil, "cluster", "run", match, "--address", freeAddress(t)), cli.Failed},
		"no such file":                                                   {r.run("absent.yaml"), cli.BadInput},
	} {
		if c.ends(c.status); !strings.Contains(c.err.String(), words) {
			t.Errorf("%s did not say %q", c.Args, words)
		}
		if left := must(os.ReadDir(c.Dir)); len(left) > 0 {
			t.Errorf("%s left %s", c.Args, left)
		}
	}
}
