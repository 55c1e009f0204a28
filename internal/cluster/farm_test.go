package cluster

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// configured connects to nothing.
func configured(t *testing.T, env, args string) (*Farm, error) {
	for _, v := range os.Environ() {
		if name, _, _ := strings.Cut(v, "="); strings.HasPrefix(name, "TEMPORAL_") {
			t.Setenv(name, "")
			os.Unsetenv(name)
		}
	}
	t.Setenv("TEMPORAL_CONFIG_FILE", write(t, t.TempDir(), "temporal.toml", "[profile.club]\naddress = 'club.invalid:1'\nnamespace = 'destiny'\n"))
	for v := range strings.FieldsSeq(env) {
		name, value, _ := strings.Cut(v, "=")
		t.Setenv(name, value)
	}
	f, flags := new(Farm), pflag.NewFlagSet("", pflag.ContinueOnError)
	f.AddFlags(flags, flags)
	if err := flags.Parse(strings.Fields(args)); err != nil {
		t.Fatal(err)
	}
	return f, f.Configure()
}

func TestFlagsOutrankTheEnvironmentAndThatTheFile(t *testing.T) {
	for _, c := range []struct {
		env, args, address, namespace string
		tls                           bool
	}{
		{"", "", "localhost:7233", "default", false},
		{"", "--profile club", "club.invalid:1", "destiny", false},
		{"TEMPORAL_PROFILE=club TEMPORAL_ADDRESS=env.invalid:2", "", "env.invalid:2", "destiny", false},
		{"TEMPORAL_ADDRESS=env.invalid:2", "--address flag.invalid:3 -n mine", "flag.invalid:3", "mine", false},
		{"TEMPORAL_ADDRESS=env.invalid:2", "--disable-config-env --disable-config-file", "localhost:7233", "default", false},
		{"", "--tls", "localhost:7233", "default", true},
		{"", "--tls-server-name club.invalid", "localhost:7233", "default", true},
		{"TEMPORAL_API_KEY=k", "", "localhost:7233", "default", true},
		{"TEMPORAL_TLS=true", "--api-key k --tls=false", "localhost:7233", "default", false},
	} {
		t.Run(c.env+" "+c.args, func(t *testing.T) {
			f, err := configured(t, c.env, c.args)
			if o := f.options; err != nil || o.HostPort != c.address || o.Namespace != c.namespace || (o.ConnectionOptions.TLS != nil) != c.tls {
				t.Errorf("got %s, %s, TLS %t, %v", o.HostPort, o.Namespace, o.ConnectionOptions.TLS != nil, err)
			}
		})
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--address http://club.invalid:7233": "must be HOST:PORT",
		"--address club.invalid":             "must be HOST:PORT",
		"--profile other":                    "unable to find profile other",
		"--tls-ca-path absent.pem":           "absent.pem",
		"--grpc-meta word":                   "must be KEY=VALUE",
		"--task-queue=":                      "--task-queue must be",
		"--wait 0s":                          "--wait must be",
	} {
		if _, err := configured(t, "", args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
