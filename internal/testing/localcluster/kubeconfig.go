package localcluster

import (
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
)

// WriteKubeconfig writes a file with a context for each of these servers.
func WriteKubeconfig(path, current string, servers map[string]*rest.Config) error {
	config := api.NewConfig()
	config.CurrentContext = current
	for name, server := range servers {
		config.Clusters[name] = &api.Cluster{Server: server.Host, CertificateAuthorityData: server.CAData}
		config.AuthInfos[name] = &api.AuthInfo{ClientCertificateData: server.CertData, ClientKeyData: server.KeyData}
		config.Contexts[name] = &api.Context{Cluster: name, AuthInfo: name}
	}
	return clientcmd.WriteToFile(*config, path)
}
