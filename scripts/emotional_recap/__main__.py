from emotional_recap.cli import main

main()
