# Model-labelled questions with a stated method. Each `code` computes the answer from `df`.
trips:
  - ask: Calculate the mean fare paid for a trip. Use pandas, and round the result to two decimal places.
    code: df.Fare.mean()
  - ask: Calculate the Pearson correlation coefficient between the Distance and Fare columns. Ignore rows with missing values in either column. Round the coefficient to 2 decimal places.
    code: df.Distance.corr(df.Fare)
  - ask: Identify the outliers in the Fare column with the Z-score method. A value is an outlier if its Z-score is greater than 3 or less than -3. Report the total number of outliers.
    code: (abs(stats.zscore(df.Fare)) > 3).sum()
  - ask: Check if the Duration column follows a normal distribution. Use the Shapiro-Wilk test with a significance level of 0.05. If the p-value is less than 0.05, it is not normal. Answer True if it is normal.
    code: stats.shapiro(df.Duration).pvalue >= 0.05
  - ask: Create a new feature called "Speed" by dividing Distance by Duration. Then find the Pearson correlation between Speed and Fare, rounded to two decimals.
    code: (df.Distance / df.Duration).corr(df.Fare)
  - ask: Preprocess the data by replacing the missing values in DriverAge with the mean of that column. What is the standard deviation of DriverAge afterwards?
    code: df.DriverAge.fillna(df.DriverAge.mean()).std()
  - ask: Is there a significant difference in the mean Tip between trips paid by Cash and trips paid by Card? Perform an independent two-sample t-test, assuming unequal variances, and report the p-value.
    code: stats.ttest_ind(df.Tip[df.Payment == 'Cash'], df.Tip[df.Payment == 'Card'], equal_var=False).pvalue
  - ask: Determine the skewness of the distribution of fares. Use the pandas method, and round to 3 decimal places.
    code: df.Fare.skew()
  - ask: Detect outliers in Duration using the interquartile range. Outliers lie below Q1 - 1.5*IQR or above Q3 + 1.5*IQR. How many are there?
    code: (abs(df.Duration - df.Duration.quantile([.25, .75]).mean()) > 2 * stats.iqr(df.Duration)).sum()
  - ask: Build a linear regression model that predicts Fare from Distance and Duration. Split the data into 80% for training and 20% for testing with random_state=42. Report the RMSE on the test set.
    code: held_out_error(df, ['Distance', 'Duration'], 'Fare', 0.2, 42) ** 0.5
  - ask: Find the median Tip of trips in the Airport zone that had more than 2 passengers. Ignore missing values.
    code: df.Tip[(df.Zone == 'Airport') & (df.Passengers > 2)].median()
  - ask: Perform a one-way ANOVA to test whether the mean Fare differs between zones. Give the F statistic rounded to 2 decimal places.
    code: stats.f_oneway(*[rows for _, rows in df.groupby('Zone').Fare]).statistic
  - ask: Use a chi-squared test to check whether Zone and Payment are independent. What is the chi-squared statistic?
    code: stats.chi2_contingency(pd.crosstab(df.Zone, df.Payment)).statistic
  - ask: Remove the outliers from the Fare column, where an outlier is more than 2 standard deviations away from the mean. Calculate the new mean of the column.
    code: df.Fare[abs(df.Fare - df.Fare.mean()) <= 2 * df.Fare.std()].mean()
  - ask: Normalize the Distance column to the range 0 to 1 using Min-Max normalization. Report the median of the normalized values, to 4 decimal places.
    code: (df.Distance.median() - df.Distance.min()) / (df.Distance.max() - df.Distance.min())
  - ask: What percentage of the values in the DriverAge column are missing? Round to two decimal places.
    code: df.DriverAge.isna().mean() * 100
  - ask: Compute the population standard deviation (ddof=0) of Tip for trips paid by Card.
    code: df.Tip[df.Payment == 'Card'].std(ddof=0)
  - ask: Is there a linear relationship between DriverAge and Tip? Consider it linear if the absolute Pearson coefficient is at least 0.5.
    code: abs(df.DriverAge.corr(df.Tip)) >= 0.5
  - ask: Generate a new column TotalPaid as the sum of Fare and Tip. What is the mean of TotalPaid? Round your answer to 2 decimals.
    code: (df.Fare + df.Tip).mean()
  - ask: Calculate the kurtosis of Distance using Fisher's definition. Do not remove any outliers.
    code: df.Distance.kurt()
crops:
  - ask: Calculate the sample standard deviation of the rainfall_mm column. Missing values should be left out. Give two decimal places.
    code: df.rainfall_mm.std()
  - ask: Measure the monotonic relationship between nitrogen and yield_t with Spearman's coefficient, rounded to three decimals.
    code: df.nitrogen.corr(df.yield_t, method='spearman')
  - ask: Count the outliers of the pest_count variable. Treat every value whose absolute z-score is above 2.5 as an outlier.
    code: (abs(stats.zscore(df.pest_count)) > 2.5).sum()
  - ask: Run the Shapiro-Wilk test for normality on soil_ph and report the W statistic. Round it to 4 decimal places.
    code: stats.shapiro(df.soil_ph).statistic
  - ask: Engineer a feature named yield_per_ha, the ratio of yield_t to area_ha. Report the median of the new feature.
    code: (df.yield_t / df.area_ha).median()
  - ask: Impute the missing entries of rainfall_mm with the median, and then compute the correlation between rainfall_mm and yield_t.
    code: df.rainfall_mm.fillna(df.rainfall_mm.median()).corr(df.yield_t)
  - ask: Compare yield_t for Wheat and Barley with a two-sided Mann-Whitney U test. State the p-value, to four decimals.
    code: stats.mannwhitneyu(df.yield_t[df.crop == 'Wheat'], df.yield_t[df.crop == 'Barley']).pvalue
  - ask: Fit a simple linear regression with nitrogen as the independent variable and yield_t as the dependent variable. What is the intercept?
    code: stats.linregress(df.nitrogen, df.yield_t).intercept
  - ask: Using the IQR rule with a factor of 1.5, remove the outliers in pest_count. How many rows are left?
    code: (abs(df.pest_count - df.pest_count.quantile([.25, .75]).mean()) <= 2 * stats.iqr(df.pest_count)).sum()
  - ask: Train a linear regression to predict yield_t using area_ha, nitrogen and soil_ph as features. Use a 70/30 train-test split with a random state of 0, and give the mean squared error on the test data.
    code: held_out_error(df, ['area_ha', 'nitrogen', 'soil_ph'], 'yield_t', 0.3, 0)
  - ask: Find the 25th percentile of area_ha for the fields where the crop is Maize.
    code: df.area_ha[df.crop == 'Maize'].quantile(0.25)
  - ask: Does the average yield_t differ significantly between irrigated and non-irrigated fields? Use a t-test at the 0.05 level and answer True or False.
    code: stats.ttest_ind(*[rows for _, rows in df.groupby('irrigated').yield_t]).pvalue < 0.05
  - ask: Test the hypothesis that the mean soil_ph equals 6.5 with a one-sample t-test. Report the t statistic.
    code: stats.ttest_1samp(df.soil_ph, 6.5).statistic
  - ask: Apply a natural log transformation to area_ha, and calculate the standard deviation of the transformed values. Round to two decimal places.
    code: np.log(df.area_ha).std()
  - ask: Standardize the nitrogen column to zero mean and unit variance. What is the largest standardized value?
    code: (df.nitrogen.max() - df.nitrogen.mean()) / df.nitrogen.std()
  - ask: Clean the dataset by dropping every row that has any missing value. Report the mean of yield_t in the cleaned data.
    code: df.dropna().yield_t.mean()
  - ask: Which numerical variable has the strongest correlation with yield_t? Use the absolute value of the Pearson coefficient, and give the name of the column.
    code: df.corr(numeric_only=True).yield_t.drop('yield_t').abs().idxmax()
  - ask: Determine whether the distribution of pest_count is skewed to the right, that is, whether its skewness is greater than 0.
    code: df.pest_count.skew() > 0
  - ask: Calculate the range of soil_ph, defined as the difference between its maximum and minimum values.
    code: df.soil_ph.max() - df.soil_ph.min()
  - ask: What is the R-squared of an ordinary least squares regression of yield_t on area_ha? Use all rows, and round to 3 decimal places.
    code: df.yield_t.corr(df.area_ha) ** 2
