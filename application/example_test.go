package application_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/application"
)

func ExampleDivider() {
	ctx := context.Background()
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	divider, err := application.NewDivider(in, map[string]int64{"east": 2, "west": 1}, application.DividerOptions{})
	if err != nil {
		log.Fatal(err)
	}

	var divisions []*application.Division
	for _, text := range []string{
		`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 6}}`,
		`{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly}}`,
	} {
		obj := &unstructured.Unstructured{}
		err = yaml.Unmarshal([]byte(text), obj)
		if err != nil {
			log.Fatal(err)
		}
		division, err := divider.Start(ctx, obj, obj.GetName())
		if err != nil {
			log.Fatal(err)
		}
		divisions = append(divisions, division)
	}
	err = divider.Finish(ctx, divisions)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(divisions[0].Part("west")))
	fmt.Println("west gets the CronJob:", divisions[1].Part("west") != nil)
	// Output:
	// {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"replicas":2}}
	// west gets the CronJob: false
}
