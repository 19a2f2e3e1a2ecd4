package manifest

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"errors"
)

// ReadCertificates returns only a file's certificates, so that a key beside them is not published.
func (r *Reader) ReadCertificates(ctx context.Context, path string) ([]byte, error) {
	name, data, err := r.ReadBytes(ctx, path)
	if err != nil {
		return nil, err
	}
	rest, err := PEM(name, data)
	if err != nil {
		return nil, err
	}
	var bundle []byte
	for block, rest := pem.Decode(rest); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "CERTIFICATE" {
			continue
		}
		_, err = x509.ParseCertificate(block.Bytes)
		if err != nil {
			return nil, &Error{File: name, Err: err}
		}
		bundle = append(bundle, pem.EncodeToMemory(block)...)
	}
	if bundle == nil {
		return nil, &Error{File: name, Err: errors.New("holds no PEM certificate (text that starts with -----BEGIN CERTIFICATE-----)")}
	}
	return bundle, nil
}
