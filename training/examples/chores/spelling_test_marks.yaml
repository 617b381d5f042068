files:
  marks.csv:
    rows: 28
    columns:
      Pupil: fake('last_name') + ', ' + fake('first_name')
      Class: pick('Oak', 'Elm')
      Autumn: ints(35, 98)
      Spring: gaps(ints(35, 98), 0.15)
      Summer: ints(35, 98)
conversations:
- - ask: Unpivot the three terms so there's a Term column and a Mark column
    python: df = df.melt(id_vars=['Pupil', 'Class'], var_name='Term', value_name='Mark')
    say: The table now has 84 rows, one for each pupil and term.
  - ask: remove lines without a mark
    python: df = df.dropna(subset=['Mark'])
    say: I removed the rows with no mark, leaving 80 of 84.
  - ask: Grade them. Below 50 is Fail, 50 to 74 Pass, 75 and up Merit.
    python: df['Grade'] = pd.cut(df['Mark'], [0, 50, 75, np.inf], right=False, labels=['Fail', 'Pass', 'Merit'])
    say: I added a Grade column with Fail, Pass and Merit.
  - ask: merits per term
    sql: SELECT Term, COUNT(*) AS merits FROM df WHERE Grade = 'Merit' GROUP BY Term
  - ask: I'd like the full graded table in Excel
    python: save_workbook('marks_graded.xlsx', df)
- - ask: names are "surname, forename". two separate columns please
    python: df[['Surname', 'Forename']] = df['Pupil'].str.split(', ', n=1, expand=True)
    say: I split Pupil at the comma into Surname and Forename.
  - ask: sort the table by surname and keep it that way
    python: df = df.sort_values('Surname')
    say: The table is now sorted by surname.
  - ask: save as class_list.csv
    python: df.to_csv('class_list.csv', index=False)
