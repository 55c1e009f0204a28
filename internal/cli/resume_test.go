//go:build unix

package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"holotable/experiments"
)

func storedGames(t *testing.T, dir string) int {
	run, err := experiments.Open(dir)
	if err != nil {
		return 0
	}
	defer run.Close()
	result, err := run.Result(t.Context())
	if err != nil {
		return 0
	}
	return result.Games
}

// startUntil starts selfplay, and returns once its folder has more games than before.
func startUntil(t *testing.T, dir string, args ...string) (*exec.Cmd, *bytes.Buffer) {
	t.Helper()
	before, out := storedGames(t, dir), new(bytes.Buffer)
	cmd := exec.CommandContext(t.Context(), "selfplay", append(args, "--out", dir)...)
	cmd.Stdout = out
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); storedGames(t, dir) <= before; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no games were stored")
		}
	}
	return cmd, out
}

func TestAKilledRunResumes(t *testing.T) {
	t.Parallel()
	args, dir := strings.Fields("compare kylo-ren rey --field rey --agent simple --games 5000 --workers 1 --json"), t.TempDir()
	for range 3 {
		cmd, _ := startUntil(t, dir, args...)
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if storedGames(t, dir) == 10000 {
			break
		}
	}
	got, err := exec.Command("selfplay", append(args, "--out", dir)...).Output()
	want, _ := exec.Command("selfplay", append(args, "--discard")...).Output()
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("resumed: %v\n%s\nuninterrupted:\n%s", err, got, want)
	}
}

func TestASecondProcessIsRefusedAndCtrlCPrintsTheResultSoFar(t *testing.T) {
	t.Parallel()
	args, dir := strings.Fields("match kylo-ren rey --games 1e9 --workers 1 --json"), t.TempDir()
	first, out := startUntil(t, dir, args...)

	second := exec.CommandContext(t.Context(), "selfplay", append(args, "--out", dir)...)
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != int(Failed) || !bytes.Contains(said, []byte("another process")) {
		t.Errorf("the second process: %v: %s", second.ProcessState, said)
	}

	_ = first.Process.Signal(os.Interrupt)
	_ = first.Wait()
	var result experiments.Result
	err := json.Unmarshal(out.Bytes(), &result)
	if err != nil || first.ProcessState.ExitCode() != int(Interrupted) || result.Complete || result.Games != storedGames(t, dir) {
		t.Errorf("%v: %v\n%s", first.ProcessState, err, out)
	}
}
