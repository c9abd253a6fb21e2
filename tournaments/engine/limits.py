"""The most that Daejin takes of everything."""

ENTRANTS = 1024
GROUP = 64
CYCLES = 16
ROUNDS = 40
COURTS = 512
MINUTES = 24 * 60
BREAKS = 30
PERIODS = 400
DIVISIONS = 64
ENTRIES = 10_000  # in an event
SIGN_UPS = 2000  # that are not accepted yet
SHORT_NAME_LENGTH = 8
POINTS = 100
MATCHES = 10_000
NAME_LENGTH = 100
LABEL_LENGTH = 20
LABELS = 10  # of one entrant
PEOPLE = 30  # in one entrant
DRAW_CODE_LENGTH = 32
LINE_LENGTH = 1000  # of a typed line, or of a cell that is read
TYPED_LIST_LENGTH = 300_000  # of the lines that are not a table's
COLUMNS = 60  # read from an entrant list
RATING = 1_000_000
RATING_DECIMALS = 6
LADDER = 24  # drawn entrants
NOTICE_LINES = 8
NOTICE_LENGTH = 600
SHEETS = 100  # printed at a time
SLIP_SHEETS = 50  # fewer, because each has six QR codes to work out
PACK_SHEETS = 400  # of an event, which are rendered a few at a time
SLIPS_IN_A_PACK = 600
SHEETS_A_PICTURE = 12
IN_ONE_PICTURE = 256  # entrants. A larger bracket's picture shows its sheets
LOGO_PIXELS = 25_000_000
SCORE = 9999
SETS = 15
# What a clock may have said. One with a flat battery starts again from 1970.
FIRST_YEAR, LAST_YEAR = 1969, 3000

MEGABYTE = 1024 * 1024
UPLOAD_BYTES = 2 * MEGABYTE
LOGO_BYTES = 5 * MEGABYTE
UNPACKED_BYTES = 20 * MEGABYTE
BACKUP_BYTES = 20 * MEGABYTE  # read at once; a longer backup is read a change at a time
LONG_BACKUP_BYTES = 1024 * MEGABYTE
HISTORY_BYTES = 100 * MEGABYTE  # in a backup, without what format 1 repeated
