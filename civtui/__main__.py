from civtui.cli import main

raise SystemExit(main())
