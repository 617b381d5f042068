files:
  changelog.md: |
    # Quillpad changes

    ## 3.2.0 (2026-05-18)
    - Added export to EPUB.
    - Fixed a crash when pasting large images.
    - Removed support for Windows 8.

    ## 3.1.1 (2026-03-02)
    - Fixed lost bookmarks after a sync.
    - Fixed the spell checker ignoring Dutch.

    ## 3.1.0 (2026-01-20)
    - Added dark mode.
    - Added shared folders, for paid plans only.
    - Fixed slow start on large notebooks.

    ## 3.0.0 (2025-10-07)
    - Changed the file format. Older versions cannot open new notebooks.
conversations:
- - ask: which version brought dark mode
    say: >-
      Version 3.1.0, of 2026-01-20. Its notes say: "Added dark mode."
- - ask: How many bug fixes are listed?
    python: answer = sum(line.startswith('- Fixed') for line in changelog.splitlines())
- - ask: What's new in the latest release?
    say: Version 3.2.0 adds export to EPUB, fixes a crash when pasting large images, and drops support for Windows 8.
- - ask: average number of days between releases
    python: |
      import re
      dates = pd.Series(pd.to_datetime(re.findall(r'\d{4}-\d\d-\d\d', changelog))).sort_values()
      answer = dates.diff().dt.days.mean()
- - ask: Can free users share folders?
    say: >-
      No. It says: "Added shared folders, for paid plans only."
- - ask: when is 4.0 coming out
    say: The changelog lists only past releases, up to 3.2.0, and says nothing of 4.0.
- - ask: list all the version numbers
    python: |
      import re
      answer = re.findall(r'## ([\d.]+)', changelog)
- - ask: Chart the changes by kind
    python: |
      import re
      kinds = pd.Series(re.findall(r'^- (\w+)', changelog, re.MULTILINE))
      kinds.value_counts().plot.bar(title='Changes by kind', xlabel='Kind', ylabel='Changes')
- - ask: My colleague is still on version 2. Will she be able to open my notebooks?
    say: >-
      Not if they are in the new format. The notes for 3.0.0 say: "Older versions cannot open new notebooks."
- - ask: Who fixed the bookmark bug?
    say: The changelog doesn't name anyone. It only shows that the fix came in 3.1.1.
