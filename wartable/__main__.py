from wartable.cli import main

main()
