package report

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"holotable/experiments"
	"holotable/internal/store"
)

func TestAStoreThatCannotBeTrustedIsRefusedAndLeftAlone(t *testing.T) {
	dir := t.TempDir()
	must(planOf(t, "kind: match\ndecks: [kylo-ren, rey]\ngames: 400\nagent: simple").Run(t.Context(), experiments.Options{Dir: dir}))
	sound := must(os.ReadFile(filepath.Join(dir, store.FileName)))
	changed := func(offset int) []byte {
		data := slices.Clone(sound)
		data[offset] ^= 0x40
		return data
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"a newer format":   {changed(63), "newer Holotable"}, // the last byte of SQLite's user_version
		"cut short":        {sound[:len(sound)/2], "damaged"},
		"a changed record": {changed(len(sound) - 4096 + 100), "damaged"},
	} {
		path := filepath.Join(t.TempDir(), store.FileName)
		if err := os.WriteFile(path, c.data, 0o666); err != nil {
			t.Fatal(err)
		}
		run, err := experiments.Open(filepath.Dir(path))
		if err == nil {
			_, err = Build(t.Context(), run, Options{})
			run.Close()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if !bytes.Equal(must(os.ReadFile(path)), c.data) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}
