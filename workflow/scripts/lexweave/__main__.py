"""`python -m lexweave`"""

from lexweave.command.main import main

main()
