package main

func Example() {
	main()
	// Output:
	// web: 5 replicas of 250m CPU
	// web: needs Secret db-login
	// web: a member gets 3
	// web: a member gets 2
	// cache: Progressing, warming up
}
