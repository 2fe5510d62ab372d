from cutpurse.cli.main import main

main()
