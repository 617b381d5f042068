"""The methods that a question can name, and the calls that show that code has used them."""

import re

METHODS = {
    "correlation": (
        r"correlat\w+|(?<!fisher-)pearson|spearman|kendall|linear (relationship|association)",
        "corr corrwith corrcoef pearsonr spearmanr kendalltau linregress",
    ),
    "Spearman's method": (r"spearman", "spearman spearmanr"),
    "Kendall's method": (r"kendall", "kendall kendalltau"),
    "covariance": (r"covariance", "cov"),
    "t-test": (r"t.?tests?|welch", "ttest_ind ttest_1samp ttest_rel"),
    "unequal variances": (r"welch|unequal variances?|(not|without) assum\w+ equal", "equal_var"),
    "one-sample test": (r"one.sample", "ttest_1samp"),
    "paired test": (r"paired", "ttest_rel wilcoxon"),
    "ANOVA": (r"anova|analysis of variance", "f_oneway anova_lm"),
    "Kruskal-Wallis test": (r"kruskal", "kruskal"),
    "Levene's test": (r"levene", "levene"),
    "Mann-Whitney test": (r"mann.whitney", "mannwhitneyu"),
    "chi-square test": (r"chi.?(square\w*|2)", "chi2_contingency chisquare"),
    "Shapiro-Wilk test": (r"shapiro", "shapiro"),
    "Kolmogorov-Smirnov test": (r"kolmogorov|k.?s test", "kstest ks_2samp"),
    "D'Agostino's test": (r"agostino|normaltest", "normaltest"),
    "Anderson-Darling test": (r"anderson.darling", "anderson"),
    "Jarque-Bera test": (r"jarque", "jarque_bera"),
    "Wilcoxon test": (r"signed.rank", "wilcoxon"),
    "Fisher's exact test": (r"fisher's exact", "fisher_exact"),
    "Bartlett's test": (r"bartlett", "bartlett"),
    "Cramér's V": (r"cram[eé]r", "association"),
    "Cohen's d": (r"cohen", "var std"),
    "geometric mean": (r"geometric", "gmean log"),
    "harmonic mean": (r"harmonic", "hmean"),
    "trimmed mean": (r"trimmed", "trim_mean"),
    "median absolute deviation": (r"median absolute deviation", "median_abs_deviation abs"),
    "principal components": (r"principal components?|pca", "PCA"),
    "cross-validation": (r"cross.validat\w+|k.?fold", "cross_val_score"),
    "outliers": (r"outliers?", "quantile percentile iqr std zscore"),
    "z-scores": (r"z.?scores?|standard deviations|standardi[sz]e", "std zscore StandardScaler"),
    "IQR": (r"iqr|inter.?quartile", "quantile percentile iqr"),
    "percentile": (r"percentile|quantile", "quantile percentile"),
    "regression": (
        r"(?<!logistic )regression|regress|linear model|least squares|ols",
        "linregress LinearRegression polyfit OLS ols RandomForestRegressor",
    ),
    "logistic regression": (r"logistic", "LogisticRegression Logit logit"),
    "random forest": (r"random forest", "RandomForestClassifier RandomForestRegressor"),
    "decision tree": (r"decision tree", "DecisionTreeClassifier DecisionTreeRegressor"),
    "k-means": (r"k.?means", "KMeans"),
    "test split": (r"test(ing)? (set|split|size|data)|for testing", "train_test_split"),
    "filling of gaps": (r"(fill|replac)\w* .{0,25}(missing|null|nan)|(?<!not )imput\w+", "fillna"),
    "min-max scaling": (r"min.max (scal|normali)\w+|normali[sz]e", "min MinMaxScaler std"),
    "quarters": (r"(by|and|per|each|which) quarter|quarterly", "quarter to_period QE Q"),
    "Markdown": (r"markdown", "to_markdown tabulate"),
    "bar chart": (r"bar ?(chart|plot|graph)s?", "bar barh barplot countplot"),
    "line chart": (r"line ?(chart|plot|graph)s?", "line lineplot plot"),
    "pie chart": (r"pie ?(chart|plot|graph)s?", "pie"),
    "histogram": (r"histograms?", "hist histplot displot"),
    "scatter plot": (r"scatter\w*", "scatter scatterplot regplot lmplot pairplot scatter_matrix"),
    "box plot": (r"box ?plots?", "box boxplot"),
    "logarithm": (
        r"log.transform\w*|logarithm\w*|natural logs?|base.?\d+ logs?|log1p|log(?=\()|ln",
        "log log1p log10 log2",
    ),
}
# What a question may say of a method, and how that changes its code.
OPTIONS = [
    (r"population (standard|variance)|ddof ?= ?0", r"\.(std|var)\(\)", r".\1(ddof=0)"),
    (
        r"(without|no|leave out|omit)\b[^.]{0,25}(yates|continuity)|correction ?= ?false",
        r"(?<=chi2_contingency\()(.*\))\)",
        r"\1, correction=False)",
    ),
    (
        r"(without|no) bias|\bbiased|scipy",
        r"(\w+\['[^']+'\])\.skew\(\)",
        r"stats.skew(\1.dropna())",
    ),
    (
        r"(without|no) bias|\bbiased|scipy",
        r"(\w+\['[^']+'\])\.kurt\(\)",
        r"stats.kurtosis(\1.dropna())",
    ),
    (r"absolute (value of the )?(t|test|statistic)\b", r"(stats\..*\.statistic)", r"abs(\1)"),
    (r"spearman", r"(corrwith\([^()]*)\)", r"\1, method='spearman')"),
    (r"percent", r"(explained_variance_ratio_\[0\])", r"\1 * 100"),
    (r"base.?10|log10", r"np\.log\(", "np.log10("),
    (r"base.?2|log2", r"np\.log\(", "np.log2("),
    (r"percentage error|\bmape\b", r"(mean_absolute)_error", r"100 * \1_percentage_error"),
]
# The parts of a test's or a model's result.
PARTS = {
    "pvalue": "p-value",
    "statistic": "statistic",
    "slope": "slope",
    "intercept": "intercept",
}


def named_in(text: str) -> set[str]:
    return {name for name, (said, _) in METHODS.items() if re.search(rf"\b({said})\b", text)}


def with_options(code: str, question: str) -> str:
    for said, usual, changed in OPTIONS:
        if re.search(said, question, re.IGNORECASE):
            code = re.sub(usual, changed, code)
    return code


def calls_of(method: str) -> set[str]:
    return set(METHODS[method][1].split())


def part_in(text: str) -> str | None:
    said = (
        part for part, word in PARTS.items() if re.search(rf"{word.replace('-', '.?')}\b", text)
    )
    by_letter = re.search(r"\b(is|report|state|give)( the)? [tfhuw]\b", text)
    return next(said, "statistic" if by_letter else None)
