files:
  invoice.pdf: |
    Tarrant Plumbing Ltd
    Invoice TP-2291, issued 4 March 2026
    Bill to: Mrs Odile Faure, 18 Larch Close
    Call-out charge: £45.00
    Labour, 3 hours: £126.00
    Mixer tap: £78.50
    Copper pipe and fittings: £23.20
    Prices exclude VAT, which is charged at 20%.
    Payment is due within 21 days of the date of issue.
    Workmanship is guaranteed for 12 months.
conversations:
- - ask: who is this bill for
    say: >-
      Mrs Odile Faure. It says: "Bill to: Mrs Odile Faure, 18 Larch Close".
- - ask: Add up the charges for me
    python: |
      import re
      answer = sum(float(x) for x in re.findall(r'£(\d+\.\d+)', invoice))
  - ask: and with VAT?
    python: |
      import re
      net = sum(float(x) for x in re.findall(r'£(\d+\.\d+)', invoice))
      answer = net * (1 + 20 / 100)
- - ask: How long do I have to pay?
    say: >-
      21 days. It says: "Payment is due within 21 days of the date of issue."
  - ask: so what date is that
    python: |
      import re
      issued = pd.Timestamp(re.search(r'issued (.+)', invoice)[1])
      answer = (issued + pd.Timedelta(days=21)).date()
- - ask: What's their bank account number?
    say: The invoice gives no bank details, so you would need to ask Tarrant Plumbing.
- - ask: what did they charge per hour
    python: |
      import re
      hours, cost = re.search(r'Labour, (\d+) hours: £([\d.]+)', invoice).groups()
      answer = float(cost) / int(hours)
- - ask: If the tap starts leaking in six months am I covered?
    say: >-
      You are if the fitting is at fault: "Workmanship is guaranteed for 12 months." It says nothing of a guarantee on the tap itself.
- - ask: invoice number?
    say: >-
      TP-2291. It says: "Invoice TP-2291, issued 4 March 2026".
- - ask: Put the line items in a spreadsheet
    python: |
      import re
      items = pd.DataFrame(re.findall(r'(.+): £([\d.]+)', invoice), columns=['Item', 'Amount']).astype({'Amount': float})
      save_workbook('invoice_items.xlsx', items)
- - ask: is there a late fee
    say: >-
      The invoice doesn't mention a late fee. It only says: "Payment is due within 21 days of the date of issue."
