// Package cluster plays batches of games on other machines, through a Temporal server.
//
// A run bundles its batches into jobs of a few seconds. Each job is a workflow
// of one activity, so no history grows with the run. Temporal keeps nothing that
// matters: the run's store says what has been played, and a job that is lost is
// sent again. See docs/cluster.md.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"
	"google.golang.org/grpc/codes"
)

// Farm is a Temporal server and its workers, as the command line names them.
type Farm struct {
	flags *pflag.FlagSet
	given envconfig.ClientConfigProfile
	tls   envconfig.ClientConfigTLS
	load  envconfig.LoadClientConfigProfileOptions

	useTLS                    bool
	certData, keyData, caData string
	meta                      []string
	queue                     string
	wait                      time.Duration

	options client.Options // once configured
}

// AddFlags adds the flags. Those of the connection are the temporal command's own.
func (f *Farm) AddFlags(shared, run *pflag.FlagSet) {
	s := pflag.NewFlagSet("", pflag.ContinueOnError)
	s.StringVar(&f.given.Address, "address", "", "the Temporal server, as `HOST:PORT` (default "+client.DefaultHostPort+")")
	s.StringVarP(&f.given.Namespace, "namespace", "n", "", "the `NAME` of the server's namespace (default \"default\")")
	s.StringVar(&f.queue, "task-queue", "holotable", "runs and workers meet under this `NAME`")
	s.StringVar(&f.given.APIKey, "api-key", "", "the `KEY` that the server asks for; TEMPORAL_API_KEY keeps it out of the list of processes")
	s.BoolVar(&f.useTLS, "tls", false, "encrypt the connection; a key or any other --tls flag does too, unless --tls=false")
	s.StringVar(&f.tls.ClientCertPath, "tls-cert-path", "", "this machine's certificate, in `FILE`")
	s.StringVar(&f.certData, "tls-cert-data", "", "this machine's certificate, as `PEM`")
	s.StringVar(&f.tls.ClientKeyPath, "tls-key-path", "", "the certificate's private key, in `FILE`")
	s.StringVar(&f.keyData, "tls-key-data", "", "the certificate's private key, as `PEM`")
	s.StringVar(&f.tls.ServerCACertPath, "tls-ca-path", "", "the certificate of the server's authority, in `FILE`")
	s.StringVar(&f.caData, "tls-ca-data", "", "the certificate of the server's authority, as `PEM`")
	s.StringVar(&f.tls.ServerName, "tls-server-name", "", "the `NAME` that the server's certificate must have")
	s.BoolVar(&f.tls.DisableHostVerification, "tls-disable-host-verification", false, "accept any certificate from the server")
	s.StringVar(&f.given.Authority, "client-authority", "", "the `NAME` to send as gRPC's :authority")
	s.StringArrayVar(&f.meta, "grpc-meta", nil, "a header for every request, as `KEY=VALUE`; repeatable")
	s.StringVar(&f.load.ConfigFilePath, "config-file", "", "Temporal's settings, in `FILE` (default: temporalio/temporal.toml among the user's settings)")
	s.StringVar(&f.load.ConfigFileProfile, "profile", "", "the `NAME` of a profile in that file (default \"default\")")
	s.BoolVar(&f.load.DisableFile, "disable-config-file", false, "ignore that file")
	s.BoolVar(&f.load.DisableEnv, "disable-config-env", false, "ignore the TEMPORAL_ variables of the environment")
	shared.AddFlagSet(s)

	s.DurationVar(&f.wait, "wait", time.Minute, "give up after this much `TIME` with no worker, or with the server lost, such as 90s or 2h")
	run.AddFlag(s.Lookup("wait"))
	f.flags = s
}

// HasFlag reports whether AddFlags added a flag.
func (f *Farm) HasFlag(name string) bool { return f.flags.Lookup(name) != nil }

// maxQueueName leaves room for a build within the 255 bytes that some servers allow a name.
const maxQueueName = 200

// Configure lays the flags over the environment, and that over Temporal's file of settings.
func (f *Farm) Configure() (err error) {
	if f.wait <= 0 {
		return fmt.Errorf("--wait must be more than 0, not %s", f.wait)
	}
	if f.queue == "" || len(f.queue) > maxQueueName {
		return fmt.Errorf("--task-queue must be a name of 1 to %d bytes", maxQueueName)
	}
	var p envconfig.ClientConfigProfile
	if !f.load.DisableFile || !f.load.DisableEnv {
		if p, err = envconfig.LoadClientConfigProfile(f.load); err != nil {
			return fmt.Errorf("reading Temporal's settings: %w", err)
		}
	}
	p.Address = cmp.Or(f.given.Address, p.Address, client.DefaultHostPort)
	p.Namespace = cmp.Or(f.given.Namespace, p.Namespace, client.DefaultNamespace)
	p.APIKey, p.Authority = cmp.Or(f.given.APIKey, p.APIKey), cmp.Or(f.given.Authority, p.Authority)
	if strings.HasPrefix(p.Address, "http://") || strings.HasPrefix(p.Address, "https://") || !strings.Contains(p.Address, ":") {
		return fmt.Errorf("the server's address must be HOST:PORT, such as %s, not %q", client.DefaultHostPort, p.Address)
	}
	for _, pair := range f.meta {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return errors.New("--grpc-meta must be KEY=VALUE")
		}
		if p.GRPCMeta == nil {
			p.GRPCMeta = map[string]string{}
		}
		p.GRPCMeta[envconfig.NormalizeGRPCMetaKey(key)] = value
	}
	p.TLS = f.overTLS(p.TLS)
	f.options, err = p.ToClientOptions(envconfig.ToClientOptionsRequest{})
	return err
}

// overTLS lays the --tls flags over some settings, which may be nil.
func (f *Farm) overTLS(t *envconfig.ClientConfigTLS) *envconfig.ClientConfigTLS {
	given := false
	f.flags.VisitAll(func(flag *pflag.Flag) { given = given || flag.Changed && strings.HasPrefix(flag.Name, "tls") })
	if !given {
		return t
	}
	t = cmp.Or(t, &envconfig.ClientConfigTLS{})
	replace := func(path *string, data *[]byte, newPath, newData string) {
		if newPath != "" || newData != "" {
			*path, *data = newPath, []byte(newData)
		}
	}
	replace(&t.ClientCertPath, &t.ClientCertData, f.tls.ClientCertPath, f.certData)
	replace(&t.ClientKeyPath, &t.ClientKeyData, f.tls.ClientKeyPath, f.keyData)
	replace(&t.ServerCACertPath, &t.ServerCACertData, f.tls.ServerCACertPath, f.caData)
	t.ServerName = cmp.Or(f.tls.ServerName, t.ServerName)
	if f.flags.Changed("tls-disable-host-verification") {
		t.DisableHostVerification = f.tls.DisableHostVerification
	}
	t.Disabled = f.flags.Changed("tls") && !f.useTLS
	return t
}

// A link is one process's connection to the server.
type link struct {
	client.Client
	address, namespace string
	// lobby is the queue where all builds meet. Each has another for its jobs.
	lobby string
	self  member
	say   func(string)
}

// callTime is how long the server has to answer a request that does not wait for anything.
const callTime = 10 * time.Second

// silent drops the library's log, which repeats itself for every poll that fails.
var silent = log.NewStructuredLogger(slog.New(slog.DiscardHandler))

func (f *Farm) dial(ctx context.Context, cores int, say func(string)) (*link, error) {
	host, _ := os.Hostname()
	l := &link{address: f.options.HostPort, namespace: f.options.Namespace, lobby: f.queue, say: say}
	l.self = member{name: fmt.Sprintf("%d@%s", os.Getpid(), host), build: thisBuild(), cores: cores}

	options := f.options
	options.Identity, options.Logger = l.self.identity(), silent
	options.ConnectionOptions.GrpcCompression = &client.GrpcCompressionNone{} // payloads are packed already
	ctx, stop := context.WithTimeout(ctx, callTime)
	defer stop()
	var err error
	if l.Client, err = client.DialContext(ctx, options); err != nil {
		return nil, l.explain(err)
	}
	if _, err = l.WorkflowService().DescribeNamespace(ctx, &workflowservice.DescribeNamespaceRequest{Namespace: l.namespace}); err != nil {
		l.Close()
		return nil, l.explain(err)
	}
	return l, nil
}

func (l *link) jobQueue() string { return l.lobby + "-" + string(l.self.build) }

// explain says what to do about a failure to connect.
func (l *link) explain(err error) error {
	if _, ok := errors.AsType[*serviceerror.NamespaceNotFound](err); ok {
		return fmt.Errorf("the Temporal server at %s has no namespace %q; name another with --namespace", l.address, l.namespace)
	}
	if _, ok := errors.AsType[*serviceerror.PermissionDenied](err); ok || serviceerror.ToStatus(err).Code() == codes.Unauthenticated {
		return fmt.Errorf("the Temporal server at %s refuses this machine; check --api-key, --namespace and the --tls flags (%w)", l.address, err)
	}
	return fmt.Errorf(`cannot reach the Temporal server at %s; start one with "temporal server start-dev", or check --address and the --tls flags (%w)`, l.address, err)
}
