from fission.cli import main

main()
